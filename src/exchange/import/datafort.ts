// Cybersmily's Datafort: its NPC templates and the characters of its author's campaign.
import { zonesOf } from './armour';
import type { Found, FoundArmour, FoundSkill, FoundWeapon } from './found';
import { at, entriesOf, flagOf, isObject, lineOf, listOf, nameIn, textOf } from './loose';
import { notesUnder } from './notes';
import { numberIn } from './remarks';

export function npcTemplate(npc: unknown): Found {
  return {
    ...inEveryShape(npc),
    source: 'Datafort NPC template',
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
    ...inEveryShape(character),
    source: 'Datafort campaign character',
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

export function inEveryShape(
  owner: unknown,
): Required<Pick<Found, 'name' | 'weapons' | 'armour' | 'cyberware' | 'gear'>> {
  // A list stands by itself, or in an object with its totals.
  const under = (key: string, inner = 'items'): unknown[] =>
    listOf(at(owner, key, inner) ?? at(owner, key));
  const pieces = listOf(at(owner, 'armor', 'armorPieces'));
  const armour = pieces.length > 0 ? pieces : under('armor', 'layers');
  const weapons = under('weapons');
  const writtenOut = [...weapons, ...armour].filter((thing) => !isObject(thing));
  return {
    name: nameIn(owner, 'handle') || nameIn(owner),
    weapons: weapons.filter(isObject).map(datafortWeapon),
    armour: armour.filter(isObject).map(datafortArmour),
    cyberware: under('cyberware').map(lineFor),
    gear: [...writtenOut, ...under('gear')].map(lineFor),
  };
}

export function datafortWeapon(weapon: unknown): FoundWeapon {
  const loaded = listOf(at(weapon, 'magazines'))[numberIn(at(weapon, 'currMagIndex')) ?? 0];
  const magazine = at(weapon, 'shots') ?? at(loaded, 'capacity');
  const capacity = numberIn(at(loaded, 'capacity') ?? magazine);
  const used = numberIn(at(loaded, 'used')) ?? 0;
  return {
    name: nameIn(weapon) || nameIn(weapon, 'weapon'),
    type: nameIn(weapon, 'type'),
    damage: at(weapon, 'damage'),
    thrown: flagOf(at(weapon, 'thrown')) || /^thrown\b/i.test(textOf(at(weapon, 'notes'))),
    accuracy: at(weapon, 'wa'),
    range: at(weapon, 'range'),
    rateOfFire: at(weapon, 'rof'),
    magazine,
    roundsLeft: capacity ? capacity - used : undefined,
    about: detailsOf(weapon),
  };
}

function datafortArmour(layer: unknown): FoundArmour {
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
  const details = detailsOf(thing);
  const name = lineOf(at(thing, 'name') ?? at(thing, 'gear'));
  return details ? `${name} [${details}]` : name;
}

function detailsOf(thing: unknown): string {
  const options = listOf(at(thing, 'options')).map((option) => lineOf(option) || nameIn(option));
  return [...options, lineOf(at(thing, 'notes'))].filter(Boolean).join(', ');
}
