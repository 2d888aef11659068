// An actor of Foundry VTT's Cyberpunk 2020 system, from its first versions to the 1.1 fork.
import { STATS, type Stat } from '../../rules/cyberpunk/sheet/sheet';
import type { Found, FoundBoost, FoundSkill } from './found';
import {
  aboutOf,
  foundryArmour,
  foundryBoosts,
  foundryWeapon,
  isEquipped,
  systemOf,
  typeOf,
  worksOf,
} from './foundry-items';
import { at, entriesOf, flagOf, isObject, lineOf, listOf, nameIn } from './loose';
import { notesUnder, spaced } from './notes';
import { numberIn } from './remarks';
import { COMBAT_SENSE, skillName, skillWithId } from './skill-names';
import { humanityLoss, namesStats, statIn } from './stats';

export function isActor(document: unknown): boolean {
  return namesStats(at(systemOf(document), 'stats'));
}

export function actor(document: unknown): Found {
  const system = systemOf(document);
  const items = listOf(at(document, 'items'));
  const statOf = (stat: Stat): unknown => statIn(at(system, 'stats'), stat);
  const temporary = STATS.map(
    (raises): FoundBoost => ({
      name: `Temporary ${raises}`,
      raises,
      amount: at(statOf(raises), 'tempMod'),
      active: true,
    }),
  );
  const initiative: FoundBoost = {
    name: 'Initiative modifier',
    raises: 'initiative',
    amount: at(system, 'initiativeMod'),
    active: true,
  };
  const installed = items.filter(isInstalled);
  const losses = installed.map((item) => at(systemOf(item), 'humanityLoss'));
  const role = nameIn(at(system, 'role'), 'value') || nameIn(system, 'role');
  return {
    source: 'Foundry actor',
    name: nameIn(document),
    role: role.charAt(0).toUpperCase() + role.slice(1),
    // The stored totals include wounds and armour, so only the base is read.
    stat: (stat) => (isObject(statOf(stat)) ? at(statOf(stat), 'base') : statOf(stat)),
    skills: skillsOf(system, items),
    weapons: items.flatMap((item) => foundryWeapon(item) ?? []),
    armour: items.flatMap((item) => foundryArmour(item) ?? []),
    boosts: [...items.flatMap(foundryBoosts), ...temporary, initiative, humanityLoss(losses)],
    installed: installed.map((item) => nameIn(item)),
    leftOut: installed.filter(raisesSkills).map((item) => `${nameIn(item)}: its bonus to a skill.`),
    ...otherItems(items),
    notes: [
      ...notesUnder(system, ['Age', 'Events', 'Family', 'Style', 'Motivations', 'Notes']),
      ['IP', at(system, 'ip')],
    ],
    money: at(system, 'eurobucks'),
    damage: at(system, 'damage'),
  };
}

/** Once skills are items, the old block stays behind with stale levels or zeros. */
function skillsOf(system: unknown, items: unknown[]): FoundSkill[] {
  const skillItems = items.filter((item) => typeOf(item) === 'skill');
  const skills =
    skillItems.length > 0 ? skillItems.map(itemSkill) : inlineSkills(at(system, 'skills'));
  const cached = at(system, 'CombatSenseMod');
  const isListed = skills.some(({ name }) => skillName(name) === COMBAT_SENSE);
  return isListed || !cached ? skills : [...skills, { name: COMBAT_SENSE, level: cached }];
}

function itemSkill(item: unknown): FoundSkill {
  const skill = systemOf(item);
  const origin = at(item, '_stats', 'compendiumSource') ?? at(item, 'flags', 'core', 'sourceId');
  const packId = lineOf(origin).split('.').at(-1) ?? '';
  // A skill in Latin letters keeps its name: players rename a copy to make a new one.
  const isTranslated = !/[a-z]/i.test(nameIn(item));
  const english = isTranslated && (skillWithId(nameIn(item, '_id')) ?? skillWithId(packId));
  return {
    name: english || nameIn(item),
    stat: at(skill, 'stat'),
    level: at(skill, flagOf(at(skill, 'isChipped')) ? 'chipLevel' : 'level'),
  };
}

function inlineSkills(block: unknown, group?: string): FoundSkill[] {
  return entriesOf(block).flatMap(([key, skill]) => {
    if (!isObject(skill)) return [];
    const name = group ? `${group}: ${spaced(key)}` : spaced(key);
    if (!group && flagOf(at(skill, 'group'))) return inlineSkills(skill, name);
    const level = at(skill, flagOf(at(skill, 'chipped')) ? 'chipValue' : 'value');
    return [{ name, stat: at(skill, 'stat'), level }];
  });
}

function raisesSkills(item: unknown): boolean {
  return entriesOf(at(worksOf(item), 'Skill')).some(([, bonus]) => numberIn(bonus));
}

function isInstalled(item: unknown): boolean {
  return typeOf(item) === 'cyberware' && isEquipped(item);
}

function otherItems(items: unknown[]): Pick<Found, 'cyberware' | 'gear' | 'listed'> {
  const cyberware: string[] = [];
  const listed: string[] = [];
  for (const item of items) {
    if (['skill', 'weapon', 'armor'].includes(typeOf(item))) continue;
    const about = foundryWeapon(item) || foundryArmour(item) ? '' : lineOf(aboutOf(item));
    const line = about ? `${nameIn(item)} (${about})` : nameIn(item);
    const isOnlyProse = isInstalled(item) && !worksOf(item);
    (isOnlyProse ? cyberware : listed).push(line);
  }
  return { cyberware, gear: [], listed };
}
