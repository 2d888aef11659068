// Cybersmily's Datafort: its NPC templates and the characters of its author's campaign. Files that
// people make by hand are much the same, under other keys.
import { zonesOf } from './armour';
import type { Found, FoundArmour, FoundImplant, FoundSkill, FoundWeapon } from './found';
import {
  at,
  atAny,
  clipped,
  entriesOf,
  flagOf,
  isObject,
  lineOf,
  listOf,
  nameIn,
  textOf,
} from './loose';
import { withoutMarkup } from './markup';
import { notesUnder, withCount } from './notes';
import { skillsIn } from './prose-skills';
import { numberIn } from './remarks';
import { statIn, statNamed } from './stats';
import { ammunitionNote } from './weapons';

const LEVEL = ['value', 'level', 'rank'];

export function npcTemplate(npc: unknown): Found {
  return {
    ...inEveryShape(npc),
    source: at(npc, 'sa') ? 'Datafort NPC template' : 'Character file',
    role: nameIn(npc, 'role'),
    stat: (stat) => statIn(npc, stat),
    skills: allSkillsOf(npc),
    notes: notesUnder(npc, ['Notes', 'Source']),
    reputation: atAny(npc, 'rep', 'reputation'),
    improvementPoints: at(npc, 'ip'),
  };
}

export function statBlockOf(character: unknown): unknown {
  return atAny(character, 'stats', 'attributes', 'characteristics');
}

export function campaignCharacter(character: unknown): Found {
  const career = at(character, 'career');
  const ability = { ...skillOf(career), name: nameIn(career, 'specialability') };
  const stats = statBlockOf(character);
  return {
    ...inEveryShape(character),
    source: career ? 'Datafort campaign character' : 'Character file',
    role: nameIn(career) || nameIn(character, 'role'),
    stat: (stat) => statIn(stats, stat),
    skills: [ability, ...allSkillsOf(character)],
    notes: [
      ['Name', nameIn(character, 'handle') && at(character, 'name')],
      ...notesUnder(character, ['Aliases', 'Age', 'Background', 'History', 'Notes']),
      ['For the player', at(character, 'playerinfo')],
    ],
    // Its EMP is the one from before the cyberware.
    humanityLost: at(stats, 'hc'),
    reputation: atAny(stats, 'rep', 'reputation') ?? atAny(character, 'rep', 'reputation'),
    improvementPoints: at(character, 'ip'),
  };
}

function allSkillsOf(owner: unknown): FoundSkill[] {
  return [atAny(owner, 'sa', 'specialAbility'), at(owner, 'skills')].flatMap(skillsOf);
}

/** Text, a list, or levels by name; and any of those under each stat. */
export function skillsOf(skills: unknown): FoundSkill[] {
  if (Array.isArray(skills)) return skills.flatMap(skillsOf);
  if (!isObject(skills)) return skillsIn(textOf(skills));
  if (at(skills, 'name') !== undefined) return [skillOf(skills)];
  return entriesOf(skills).flatMap(([key, value]) => {
    const isGroup = Array.isArray(value) || (statNamed(key) && numberIn(value) === undefined);
    if (isGroup) return skillsOf(value).map((skill) => ({ stat: key, ...skill }));
    return [isObject(value) ? { ...skillOf(value), name: key } : { name: key, level: value }];
  });
}

export function skillOf(skill: unknown): FoundSkill {
  const stat = at(skill, 'stat');
  const level = atAny(skill, ...LEVEL);
  return {
    name: [nameIn(skill), nameIn(skill, 'option')].filter(Boolean).join(': '),
    ...(flagOf(at(skill, 'chipped')) ? { level: 0, chip: level } : { level }),
    multiplier: atAny(skill, 'ipMod', 'multiplier'),
    improvementPoints: at(skill, 'ip'),
    bonuses: listOf(at(skill, 'modifiers')).map((modifier) => at(modifier, 'mod')),
    ...(stat ? { stat } : {}),
  };
}

export function inEveryShape(
  owner: unknown,
): Required<
  Pick<Found, 'name' | 'weapons' | 'armour' | 'cyberware' | 'implants' | 'gear' | 'money'>
> {
  // A list stands by itself, or in an object with its totals.
  const under = (...keys: string[]): unknown[] =>
    keys
      .map((key) => at(owner, key))
      .flatMap((list) => listOf(atAny(list, 'items', 'layers') ?? list));
  const pieces = listOf(at(owner, 'armor', 'armorPieces'));
  const armour = pieces.length > 0 ? pieces : under('armor', 'armour');
  const weapons = under('weapons').flatMap(byName);
  const cyberware = under('cyberware', 'cybernetics', 'implants');
  const writtenOut = [
    ...weapons.filter(([, weapon]) => !isObject(weapon)).map(writtenWeapon),
    ...armour.filter((layer) => !isObject(layer)),
  ];
  return {
    name: nameIn(owner, 'handle') || nameIn(owner),
    weapons: weapons.flatMap(([key, weapon]) =>
      isObject(weapon) ? datafortWeapon(weapon, key) : [],
    ),
    armour: armour.filter(isObject).map(datafortArmour),
    cyberware: cyberware.filter((item) => !isObject(item)).flatMap(linesFor),
    implants: cyberware.filter(isObject).map(datafortImplant),
    gear: [...writtenOut, ...under('gear', 'equipment', 'inventory')].flatMap((thing) =>
      linesFor(thing).map((line) => withCount(line, thing)),
    ),
    money: atAny(owner, 'money', 'cash', 'eurobucks'),
  };
}

/** Weapons may be filed under their names. */
function byName(weapons: unknown): [key: string, weapon: unknown][] {
  const isFiled = isObject(weapons) && atAny(weapons, 'name', 'weapon', 'damage') === undefined;
  return isFiled ? entriesOf(weapons) : [['', weapons]];
}

function writtenWeapon([key, weapon]: [string, unknown]): unknown {
  return key ? `${key} (${lineOf(weapon)})` : weapon;
}

function datafortImplant(item: unknown): FoundImplant {
  const [words = ''] = linesFor(item);
  // `hc` is the price in dice, and `hl` what was rolled for it.
  const costOf = (part: unknown): unknown =>
    atAny(part, 'hl', 'humanityLoss', 'humanity') ?? numberIn(at(part, 'hc'));
  const humanity = [item, ...listOf(at(item, 'options'))].map(costOf);
  return { name: clipped(words), words, humanity, active: true };
}

export function datafortWeapon(weapon: unknown, filedUnder = ''): FoundWeapon {
  const magazines = listOf(at(weapon, 'magazines'));
  const inGun = numberIn(at(weapon, 'currMagIndex')) ?? 0;
  const loaded = magazines[inGun];
  const loadIn = (one: unknown): string => nameIn(one, 'subtype') || nameIn(one, 'type');
  const isSpent = (one: unknown): boolean =>
    (numberIn(at(one, 'used')) ?? 0) >= (numberIn(at(one, 'capacity')) ?? Infinity);
  const ammunition = clipped(lineOf(atAny(weapon, 'ammo', 'ammoType', 'ammunition', 'load')));
  const magazine = atAny(weapon, 'shots', 'magazine', 'mag') ?? at(loaded, 'capacity');
  const capacity = numberIn(at(loaded, 'capacity') ?? magazine);
  const used = numberIn(at(loaded, 'used')) ?? 0;
  return {
    name: nameIn(weapon) || nameIn(weapon, 'weapon') || filedUnder,
    type: nameIn(weapon, 'type'),
    damage: atAny(weapon, 'damage', 'dmg'),
    thrown: flagOf(at(weapon, 'thrown')) || /^thrown\b/i.test(textOf(at(weapon, 'notes'))),
    accuracy: atAny(weapon, 'wa', 'accuracy'),
    range: at(weapon, 'range'),
    rateOfFire: at(weapon, 'rof'),
    magazine,
    roundsLeft: capacity ? capacity - used : undefined,
    reliability: atAny(weapon, 'rel', 'reliability'),
    load: loadIn(loaded) || ammunition,
    spares: magazines.filter((one, index) => index !== inGun && !isSpent(one)).map(loadIn),
    about: [ammunitionNote(ammunition), detailsOf(weapon)].filter(Boolean).join(' '),
  };
}

function datafortArmour(layer: unknown): FoundArmour {
  return {
    name: nameIn(layer) || nameIn(at(layer, 'clothes')),
    ...protectionOf(layer),
    ev: at(layer, 'ev'),
    hard: flagOf(atAny(layer, 'isHard', 'hard')),
    worn: flagOf(at(layer, 'isActive')) ?? true,
    implanted: flagOf(at(layer, 'isSkinWeave')) ?? false,
  };
}

function protectionOf(layer: unknown): Pick<FoundArmour, 'sp' | 'wear' | 'about'> {
  const locations = at(layer, 'locations');
  if (!isObject(locations)) {
    const sp = zonesOf(layer, (zone) => (isObject(zone) ? at(zone, 'sp') : zone));
    const overall = lineOf(at(layer, 'sp'));
    return { sp, about: [overall && `SP ${overall}`, detailsOf(layer)].filter(Boolean).join(', ') };
  }
  // A location holds what is left of the piece's SP, or only says that it is covered.
  const whole = at(layer, 'baseSP');
  const lostAt = (zone: unknown): number =>
    Math.max(0, (numberIn(whole) ?? 0) - (numberIn(zone) ?? Infinity));
  const spOf = (zone: unknown): unknown =>
    lostAt(zone) > 0 || (numberIn(zone) === undefined && flagOf(zone)) ? whole : zone;
  return { sp: zonesOf(locations, spOf), wear: zonesOf(locations, lostAt) };
}

function linesFor(thing: unknown): string[] {
  if (!isObject(thing)) return textOf(thing).split('\n').map(lineOf);
  const details = detailsOf(thing);
  const name = lineOf(atAny(thing, 'name', 'gear'));
  return [details ? `${name} [${details}]` : name];
}

function detailsOf(thing: unknown): string {
  const options = listOf(at(thing, 'options')).map((option) => lineOf(option) || nameIn(option));
  return [...options, lineOf(withoutMarkup(textOf(at(thing, 'notes'))))].filter(Boolean).join(', ');
}
