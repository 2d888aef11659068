// Cybersmily's Datafort: its NPC templates and the characters of its author's campaign.
import { STATS } from '../../rules/cyberpunk/sheet';
import { zonesOf } from './armour';
import type { Found, FoundArmour, FoundSkill, FoundWeapon } from './found';
import { at, entriesOf, flagOf, isObject, lineOf, listOf, nameIn, textOf } from './loose';
import { numberIn } from './remarks';

/** Cyberpunk RED and Fuzion share most of the stats' names, but they have WILL. */
export function namesStats(value: unknown): boolean {
  const named = STATS.filter((stat) => at(value, stat) !== undefined);
  return named.length > STATS.length / 2 && at(value, 'will') === undefined;
}

/** The numbers themselves, where other shapes have an object or a list under each stat. */
export function hasStats(value: unknown): boolean {
  return namesStats(value) && STATS.some((stat) => /string|number/.test(typeof at(value, stat)));
}

export function npcTemplate(npc: unknown): Found {
  return {
    ...belongings(npc),
    source: 'Datafort NPC template',
    name: nameIn(npc, 'handle') || nameIn(npc),
    role: nameIn(npc, 'role'),
    stat: (stat) => at(npc, stat),
    skills: [...listOf(at(npc, 'sa')).map(skillOf), ...skillsOf(at(npc, 'skills'))],
    notes: notesUnder(npc, ['Notes', 'Source']),
  };
}

export function campaignCharacter(character: unknown): Found {
  const career = at(character, 'career');
  const ability = { ...skillOf(career), name: nameIn(career, 'specialability') };
  return {
    ...belongings(character),
    source: 'Datafort campaign character',
    name: nameIn(character, 'handle') || nameIn(character),
    role: nameIn(career) || nameIn(character, 'role'),
    stat: (stat) => at(character, 'stats', stat),
    skills: [ability, ...skillsOf(at(character, 'skills'))],
    notes: [
      ...notesUnder(character, ['Name', 'Aliases', 'Age', 'Background', 'History', 'Notes']),
      ['Reputation', at(character, 'stats', 'rep')],
      ['Humanity cost', at(character, 'stats', 'hc')],
      ['For the player', at(character, 'playerinfo')],
    ],
  };
}

export function notesUnder(document: unknown, keys: string[]): Found['notes'] {
  return keys.map((key) => [key, at(document, key)]);
}

/** One list, or a list under each stat. */
export function skillsOf(skills: unknown): FoundSkill[] {
  if (Array.isArray(skills)) return skills.map(skillOf);
  return entriesOf(skills).flatMap(([stat, list]) =>
    Array.isArray(list) ? list.map((skill) => ({ stat, ...skillOf(skill) })) : [],
  );
}

export function skillOf(skill: unknown): FoundSkill {
  const stat = at(skill, 'stat');
  return {
    name: [nameIn(skill), nameIn(skill, 'option')].filter(Boolean).join(': '),
    level: isObject(skill) ? at(skill, 'value') : skill,
    bonuses: listOf(at(skill, 'modifiers')).map((modifier) => at(modifier, 'mod')),
    ...(stat ? { stat } : {}),
  };
}

/** All three shapes hold these alike, as a list or as `items`. */
export function belongings(
  owner: unknown,
): Required<Pick<Found, 'weapons' | 'armour' | 'cyberware' | 'gear'>> {
  const under = (key: string, inner = 'items'): unknown[] =>
    listOf(at(owner, key, inner) ?? at(owner, key));
  const pieces = listOf(at(owner, 'armor', 'armorPieces'));
  const weapons = under('weapons');
  return {
    weapons: weapons.filter(isObject).map(weaponOf),
    armour: (pieces.length > 0 ? pieces : under('armor', 'layers')).map(armourOf),
    cyberware: under('cyberware').map(lineFor),
    gear: [...weapons.filter((weapon) => !isObject(weapon)), ...under('gear')].map(lineFor),
  };
}

export function weaponOf(weapon: unknown): FoundWeapon {
  const about = textOf(at(weapon, 'notes'));
  const loaded = listOf(at(weapon, 'magazines'))[numberIn(at(weapon, 'currMagIndex')) ?? 0];
  const magazine = at(weapon, 'shots') ?? at(loaded, 'capacity');
  const capacity = numberIn(at(loaded, 'capacity') ?? magazine);
  const used = numberIn(at(loaded, 'used')) ?? 0;
  return {
    name: nameIn(weapon) || nameIn(weapon, 'weapon'),
    type: nameIn(weapon, 'type'),
    damage: at(weapon, 'damage'),
    thrown: flagOf(at(weapon, 'thrown')) || /^thrown\b/i.test(about),
    accuracy: at(weapon, 'wa'),
    range: at(weapon, 'range'),
    rateOfFire: at(weapon, 'rof'),
    magazine,
    roundsLeft: capacity ? capacity - used : undefined,
    about,
  };
}

function armourOf(layer: unknown): FoundArmour {
  const locations = at(layer, 'locations');
  // A piece that has not been filled in only lists its locations, at 0 or as true.
  const isFilled = entriesOf(locations).some(([, sp]) => numberIn(sp));
  const spOf = (zone: unknown): unknown =>
    isFilled || zone === undefined || zone === false ? zone : at(layer, 'baseSP');
  return {
    name: nameIn(layer) || nameIn(at(layer, 'clothes')),
    sp: isObject(locations) ? zonesOf(locations, spOf) : zonesOf(layer),
    ev: at(layer, 'ev'),
    worn: flagOf(at(layer, 'isActive')) ?? true,
    implanted: flagOf(at(layer, 'isSkinWeave')) ?? false,
  };
}

function lineFor(thing: unknown): string {
  if (!isObject(thing)) return lineOf(thing);
  const options = listOf(at(thing, 'options')).map((option) => lineOf(option) || nameIn(option));
  const details = [...options, lineOf(at(thing, 'notes'))].filter(Boolean).join(', ');
  const name = lineOf(at(thing, 'name') ?? at(thing, 'gear'));
  return details ? `${name} [${details}]` : name;
}
