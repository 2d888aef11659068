// An actor of Foundry VTT's Cyberpunk 2020 system, from its first versions to the 1.1 fork.
import { STATS, type Stat } from '../../rules/cyberpunk/sheet/sheet';
import type { Found, FoundBoost, FoundSkill } from './found';
import { foundryImplants, isInstalled } from './foundry-cyberware';
import { aboutOf, foundryArmour, foundryWeapon, systemOf, typeOf, worksOf } from './foundry-items';
import { at, entriesOf, flagOf, isObject, lineOf, listOf, nameIn } from './loose';
import { notesUnder, spaced, withCount } from './notes';
import { COMBAT_SENSE, skillName, skillWithId } from './skill-names';
import { namesStats, statIn } from './stats';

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
  const skillItems = items.filter((item) => typeOf(item) === 'skill');
  const names = new Map(skillItems.map((item) => [nameIn(item, '_id'), itemSkill(item).name]));
  const skillOf = (key: string): string => names.get(key) ?? skillWithId(key) ?? key;
  const described = items.filter(
    (item) => isInstalled(item) && worksOf(item) && !foundryWeapon(item) && !foundryArmour(item),
  );
  const role = nameIn(at(system, 'role'), 'value') || nameIn(system, 'role');
  return {
    source: 'Foundry actor',
    name: nameIn(document),
    role: role.charAt(0).toUpperCase() + role.slice(1),
    // The stored totals include wounds and armour, so only the base is read.
    stat: (stat) => (isObject(statOf(stat)) ? at(statOf(stat), 'base') : statOf(stat)),
    skills: skillsOf(system, skillItems),
    weapons: items.flatMap((item) => foundryWeapon(item) ?? []),
    armour: items.flatMap((item) => foundryArmour(item) ?? []),
    boosts: [...temporary, initiative],
    implants: foundryImplants(system, items, skillOf),
    cyberware: [],
    gear: [],
    listed: items.filter(isGear).map(gearLine),
    notes: [
      ...notesUnder(system, ['Age', 'Events', 'Family', 'Style', 'Motivations', 'Notes']),
      ...described.map((item): [string, string] => [nameIn(item), aboutOf(item)]),
    ],
    improvementPoints: at(system, 'ip'),
    reputation: at(system, 'reputation'),
    money: at(system, 'eurobucks'),
    damage: at(system, 'damage'),
  };
}

/** Once skills are items, the old block stays behind with stale levels or zeros. */
function skillsOf(system: unknown, skillItems: unknown[]): FoundSkill[] {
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
    level: at(skill, 'level'),
    chip: flagOf(at(skill, 'isChipped')) && at(skill, 'chipLevel'),
    multiplier: at(skill, 'diffMod'),
    improvementPoints: at(skill, 'ip'),
  };
}

function inlineSkills(block: unknown, group?: string): FoundSkill[] {
  return entriesOf(block).flatMap(([key, skill]) => {
    if (!isObject(skill)) return [];
    const name = group ? `${group}: ${spaced(key)}` : spaced(key);
    if (!group && flagOf(at(skill, 'group'))) return inlineSkills(skill, name);
    const chip = flagOf(at(skill, 'chipped')) && at(skill, 'chipValue');
    return [{ name, stat: at(skill, 'stat'), level: at(skill, 'value'), chip }];
  });
}

function isGear(item: unknown): boolean {
  return !['skill', 'weapon', 'armor'].includes(typeOf(item)) && !isInstalled(item);
}

function gearLine(item: unknown): string {
  const about = foundryWeapon(item) || foundryArmour(item) ? '' : lineOf(aboutOf(item));
  return withCount(about ? `${nameIn(item)} (${about})` : nameIn(item), systemOf(item));
}
