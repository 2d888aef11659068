// A character's cyberware as items. Nothing counts twice: the armour and the weapon of an item are
// rows that the sheet has already, and Humanity comes to the total that the file states.
import { bonusWords } from '../../rules/common/effects';
import type { Bonus, NamedSkill } from '../../rules/contracts/effect';
import { EFFECT_LIMITS } from '../../rules/core/stored';
import { PLAIN_CYBERWARE } from '../../rules/cyberpunk/cyberware/install';
import { type Cyberware, LIMITS } from '../../rules/cyberpunk/sheet/sheet';
import type { Found, FoundImplant } from './found';
import { clipped, isBlank } from './loose';
import { namesakeAmong } from './prose';
import { implantsIn, withLimbsPlaced, withOneLink } from './prose-cyberware';
import { numberIn, quoted, type Remarks } from './remarks';

/** The sheet's row for a skill, which is added at 0 if it is lacking. */
export type SkillFinder = (name: string) => NamedSkill & { level: number };

export interface Fitted {
  cyberware: Cyberware[];
  /** By the id of a cyberlimb. */
  limbDamage: Record<string, number>;
}

export function cyberwareOf(
  found: Found,
  listed: FoundImplant[],
  rowOf: SkillFinder,
  remarks: Remarks,
): Fitted {
  const read = withLimbsPlaced(withOneLink(listed.flatMap(implantsIn)), remarks);
  const implants = [...read, ...chipsAmongSkills(found, read, rowOf)];
  const boostNamed = namesakeAmong((found.boosts ?? []).filter(({ amount }) => numberIn(amount)));
  const items = implants.map((implant, index) => {
    const item = { ...readImplant(implant, rowOf, remarks), id: `c${index + 1}` };
    return implant.isOnlyNamed ? offered(item, boostNamed(item.name), found, remarks) : item;
  });
  const damaged = items.flatMap(({ id, name }, index) => {
    const damage = remarks.whole(implants[index]?.damage, `${name}: damage`, LIMITS.addedSdp);
    return damage > 0 ? [[id, damage] as const] : [];
  });
  const cyberware = [...restOfHumanity(found, items, remarks), ...items];
  return {
    cyberware: remarks.fitting(cyberware, 'cyberware item'),
    limbDamage: Object.fromEntries(damaged),
  };
}

/** Files also mark the skill itself as chipped, with or without an item for the chip. */
function chipsAmongSkills(found: Found, items: FoundImplant[], rowOf: SkillFinder): FoundImplant[] {
  const chipped = new Set(items.flatMap(({ chip }) => (chip ? rowOf(chip.skill).id : [])));
  return found.skills.flatMap(({ name, chip: level }) => {
    if (!numberIn(level) || chipped.has(rowOf(name).id)) return [];
    return { name: `${rowOf(name).name} chip`, active: true, chip: { skill: name, level } };
  });
}

function readImplant(
  found: FoundImplant,
  rowOf: SkillFinder,
  remarks: Remarks,
): Omit<Cyberware, 'id'> {
  const name = clipped(found.name) || 'Cyberware';
  const skillNamed = (written: string): NamedSkill => {
    const { level: _level, ...skill } = rowOf(written);
    return skill;
  };
  const bonuses = remarks.fitting(found.bonuses ?? [], 'bonus').flatMap((bonus): Bonus[] => {
    const amount = remarks.whole(bonus.amount, `${name}:`, EFFECT_LIMITS.amount);
    if (amount === 0) return [];
    return [{ to: bonus.to, ...(bonus.skill && { skill: skillNamed(bonus.skill) }), amount }];
  });
  const costs = (found.humanity ?? []).map((cost) =>
    humanityIn(cost, `${name}: Humanity`, remarks),
  );
  const humanity = humanityIn(total(costs), `${name}: Humanity`, remarks);
  const item = {
    ...PLAIN_CYBERWARE,
    bonuses,
    ...found.parts,
    name,
    active: found.active,
    humanity,
  };
  if (!found.chip) return item;

  const level = remarks.whole(found.chip.level, `${name}: level`, LIMITS.skill);
  const isWorse = found.isOnlyNamed === true && level < rowOf(found.chip.skill).level;
  if (isWorse) remarks.assumed.push(`${name} is switched off, since the skill is listed higher.`);
  const chip = { skill: skillNamed(found.chip.skill), level };
  return { ...item, active: item.active && !isWorse, chip };
}

/** What is only named may be in the stats already. One that waits for its trigger cannot be. */
function offered(
  item: Cyberware,
  twin: { name: string } | undefined,
  { lacksInitiative }: Found,
  remarks: Remarks,
): Cyberware {
  if (item.bonuses.length === 0) return item;
  if (twin) {
    remarks.assumed.push(`${item.name} gives its bonus once, as the boost ${quoted(twin.name)}.`);
    const { timer: _timer, ...plain } = item;
    return { ...plain, bonuses: [] };
  }
  const effect = `${item.name} (${bonusWords(item.bonuses)})`;
  if (item.timer) remarks.assumed.push(`${effect} acts once it is triggered, in Play.`);
  if (item.timer || item.bonuses.every(({ to }) => to.startsWith('healing'))) return item;
  if (lacksInitiative && item.bonuses.every(({ to }) => to === 'initiative')) {
    remarks.assumed.push(`${effect} is switched on, since no stat includes it.`);
    return item;
  }
  remarks.assumed.push(`${effect} is switched off, since the file’s numbers may include it.`);
  return { ...item, active: false };
}

/** An item for the part of a stated total that no other item accounts for. */
function restOfHumanity(found: Found, items: Cyberware[], remarks: Remarks): Cyberware[] {
  const stated = humanityIn(found.humanityLost, 'Humanity loss:', remarks);
  const itemised = total(items.map(({ humanity }) => humanity));
  if (items.length > 0 && stated === 0 && itemised === 0) {
    remarks.assumed.push('No Humanity cost is given, so EMP is taken to allow for the cyberware.');
  }
  if (stated === 0 || stated === itemised) return [];
  remarks.assumed.push(`Humanity lost comes to ${stated} in all, and is taken off EMP once.`);
  const humanity = humanityIn(stated - itemised, 'Humanity loss:', remarks);
  return [{ ...PLAIN_CYBERWARE, id: 'c0', name: 'Humanity lost', humanity }];
}

/** It may be a half. Dice that have not been rolled are asked about. */
function humanityIn(raw: unknown, label: string, remarks: Remarks): number {
  const cost = isBlank(raw) ? 0 : numberIn(raw);
  if (cost !== undefined && Math.abs(cost) <= LIMITS.humanity.max) return cost;
  return remarks.whole(raw, label, LIMITS.humanity);
}

function total(costs: number[]): number {
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** Gives each row that is part of an item that item's id, which is how a sheet joins them. */
export function builtInto<Row extends { id: string; name: string }>(
  items: Cyberware[],
  rows: Row[],
  isImplanted: (row: Row, index: number) => boolean,
): Row[] {
  const free = new Set(items);
  const namesakeOf = namesakeAmong(items);
  return rows.map((row, index) => {
    if (!isImplanted(row, index)) return row;
    const item = [...free].find(({ name }) => name.startsWith(row.name)) ?? namesakeOf(row.name);
    return item && free.delete(item) ? { ...row, id: item.id } : row;
  });
}
