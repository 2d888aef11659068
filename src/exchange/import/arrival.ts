// From what a reader found to a character that is ready to play, or that says what it lacks.

import * as v from 'valibot';
import { gearFromText, type Item, MONEY, readItem } from '../../rules/common/belongings';
import { matchedSkill, withSkillsFound } from '../../rules/common/matching';
import type { Sheet } from '../../rules/contracts/fighter';
import { type Condition, FRESH } from '../../rules/contracts/state';
import { MAX_NOTES, MAX_ROWS } from '../../rules/core/stored';
import { UNHURT } from '../../rules/cyberpunk/damage/classic/wounds';
import {
  type CyberpunkSheet,
  LIMITS,
  type Skill,
  STATS,
  type Weapon,
} from '../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK, skillKey } from '../../rules/cyberpunk/sheet/skill-list';
import { bestUnarmedSkill, nameOfSkill } from '../../rules/cyberpunk/sheet/skills';
import { CyberpunkSheetSchema } from '../../rules/cyberpunk/sheet/stored';
import {
  STATS as FUZION_STATS,
  type FuzionSheet,
  FuzionSheetSchema,
  INSTANT_STATS,
} from '../../rules/fuzion/sheet/sheet';
import { wearNamed } from './armour';
import { builtInto, cyberwareOf } from './cyberware';
import type { Found, FoundWeapon } from './found';
import { armourOf, boostsOf, implantsOf, stockedWeapons, thingsOf, weaponsOf } from './kit';
import { clipped, isBlank } from './loose';
import { type Described, notesOf } from './notes';
import { numberIn, quoted, Remarks, wholeIn } from './remarks';
import { readSkills, skillFinder } from './skills';
import { readWeapon } from './weapons';

/** Files list every skill in the book, most of them at 0. */
const MOST_LISTED_SKILLS = 2000;

export type SomeStats = Partial<Record<string, number>>;
export type Unstatted = Omit<CyberpunkSheet, 'stats'>;

export interface Arrival {
  source: string;
  name: string;
  /** Those that are missing have to be asked for. */
  stats: SomeStats;
  /** A Fuzion sheet's own stats only hold the place of those above. */
  sheet: Unstatted | FuzionSheet;
  condition: Condition;
  remarks: Remarks;
}

/** `complete` adds what a reader has made into rows itself. */
export function arrivalOf(
  found: Found,
  remarks = new Remarks(),
  complete = (sheet: Unstatted): Unstatted => sheet,
): Arrival {
  const stats = statsOf(STATS, found.stat, remarks);
  const listedSkills = remarks.fitting(found.skills, 'skill', MOST_LISTED_SKILLS);
  const { skills, combatSense } = readSkills(listedSkills, remarks);

  const rows = withIds(remarks.fitting(skills, 'skill'), 's');
  const implants = implantsOf(found, remarks);
  const { cyberware, limbDamage } = cyberwareOf(found, implants, skillFinder(rows), remarks);
  const things = thingsOf(found, implants);
  const skilled = { skills: rows, cyberware };
  const unarmed = nameOfSkill(bestUnarmedSkill(skilled), { skills: rows });
  const foundWeapons = weaponsOf(found, things, remarks).map((weapon) =>
    weapon.martial ? { ...weapon, skill: unarmed } : weapon,
  );
  const isLinked = cyberware.some(({ smartgunLink }) => smartgunLink);
  const read = foundWeapons.map((weapon) => readWeapon(weapon, remarks, isLinked));
  const weapons = builtInto(
    cyberware,
    withIds(remarks.fitting([...read, ...stockedWeapons(found)], 'weapon'), 'w'),
    (_, index) => foundWeapons[index]?.implanted === true,
  );
  const worn = withIds(armourOf(found, things, remarks), 'a');
  const layers = builtInto(cyberware, worn, ({ implanted }) => implanted);
  const kit = withSkillsFound(SKILL_BOOK, {
    weapons,
    skills: withIds(withWeaponSkills(rows, weapons, remarks), 's'),
    armour: layers.map(({ wear, ...armour }) => armour),
    boosts: withIds(boostsOf(found, remarks), 'b'),
    ...(cyberware.length > 0 && { cyberware }),
    improvementPoints: improvementPointsOf(found, remarks),
    reputation: remarks.whole(found.reputation, 'Reputation', LIMITS.reputation),
    money: remarks.whole(withoutCents(found.money), 'Money', MONEY),
    payments: [],
  });
  const condition = {
    ...FRESH,
    wounds: woundsOf(found, remarks),
    roundsFired: roundsFired(foundWeapons, weapons, remarks),
    wear: Object.fromEntries(layers.filter(wearNamed).map(({ id, wear }) => [id, wear])),
    ...(Object.keys(limbDamage).length > 0 && { limbDamage }),
  };
  for (const line of found.leftOut ?? []) remarks.leftOut.push(line);
  const gear = gearOf([...(found.listed ?? []), ...found.gear], remarks);
  const role = clipped(found.role);
  const sheet = complete({ family: 'cyberpunk', role, combatSense, ...kit, gear, notes: '' });
  if (!sheet.skills.some(({ level }) => level > 0))
    remarks.needed.push('No skill’s level is given.');
  if (sheet.weapons.length === 0) remarks.needed.push('No weapon’s numbers are given.');
  return {
    source: found.source,
    // Datafort's stock NPCs have only a role.
    name: clipped(found.name) || role,
    stats,
    sheet: { ...sheet, notes: fittingNotes(found, remarks) },
    condition,
    remarks,
  };
}

export function statsAsked(sheet: Arrival['sheet']): readonly string[] {
  if (sheet.family === 'cyberpunk') return STATS;
  return sheet.edition === 'instant' ? INSTANT_STATS : FUZION_STATS;
}

/** Undefined while a stat is missing. */
export function sheetOf(
  arrival: Pick<Arrival, 'sheet' | 'stats'>,
  entered: SomeStats = {},
): Sheet | undefined {
  const place = statsAsked(arrival.sheet) === INSTANT_STATS ? 'instantStats' : 'stats';
  const sheet = { ...arrival.sheet, [place]: { ...arrival.stats, ...entered } };
  return v.is(CyberpunkSheetSchema, sheet) || v.is(FuzionSheetSchema, sheet) ? sheet : undefined;
}

export function statsOf<Stat extends string>(
  names: readonly Stat[],
  given: (stat: Stat) => unknown,
  remarks: Remarks,
): SomeStats {
  const stats: SomeStats = {};
  for (const stat of names) {
    const raw = given(stat);
    const value = wholeIn(raw, LIMITS.stat);
    if (value !== undefined) stats[stat] = value;
    else if (!isBlank(raw)) {
      const { min, max } = LIMITS.stat;
      remarks.leftOut.push(
        `${stat} ${quoted(raw)}: it is not a whole number from ${min} to ${max}.`,
      );
    }
  }
  return stats;
}

/** A weapon's skill is on the sheet even at 0, so that its level is there to be set. */
function withWeaponSkills(
  skills: Omit<Skill, 'id'>[],
  weapons: Weapon[],
  remarks: Remarks,
): Omit<Skill, 'id'>[] {
  const known = new Set(skills.map(({ name }) => skillKey(name)));
  const lacking = [...new Set(weapons.map(({ skill }) => nameOfSkill(skill)))].filter(
    (name) => name !== '' && !known.has(skillKey(name)),
  );
  for (const name of lacking) {
    remarks.assumed.push(`A weapon uses ${name}, for which the file gives no level. It is at 0.`);
  }
  const added = lacking.map((name) => ({
    ...matchedSkill(SKILL_BOOK, name),
    stat: 'REF' as const,
    level: 0,
  }));
  return [...skills, ...added].slice(0, MAX_ROWS);
}

function woundsOf(found: Found, remarks: Remarks): Condition['wounds'] {
  const damage = remarks.whole(found.damage, 'Damage taken', LIMITS.rounds);
  if (damage === 0) return {};
  remarks.assumed.push(
    `Its ${damage} damage is on Classic FNFF’s track, and shows only under those rules.`,
  );
  return { classic: { ...UNHURT, damage } };
}

function roundsFired(
  found: FoundWeapon[],
  weapons: Weapon[],
  remarks: Remarks,
): Condition['roundsFired'] {
  const fired: Condition['roundsFired'] = {};
  for (const [index, { id, name, magazine }] of weapons.entries()) {
    const raw = found[index]?.roundsLeft;
    if (magazine === 0 || isBlank(raw)) continue;
    const left = wholeIn(raw, { min: 0, max: magazine });
    if (left === undefined) {
      remarks.assumed.push(`${name} is full: ${quoted(raw)} rounds left do not fit its magazine.`);
    } else if (left < magazine) fired[id] = magazine - left;
  }
  return fired;
}

function improvementPointsOf(found: Found, remarks: Remarks): number {
  const limits = LIMITS.improvementPoints;
  const [pool = 0, ...kept] = [found, ...found.skills].map(({ improvementPoints }) =>
    remarks.whole(improvementPoints, 'IP', limits),
  );
  const withSkills = kept.reduce((total, each) => total + each, 0);
  if (withSkills > 0) remarks.assumed.push(`The ${withSkills} IP kept with skills join the rest.`);
  return remarks.whole(pool + withSkills, 'IP', limits);
}

export function gearOf(lines: string[], remarks: Remarks): Item[] {
  const text = lines.filter((line) => !isBlank(line)).join('\n');
  const items = gearFromText(fittingText(text, 'gear', remarks));
  return items.map((item) => ({ ...item, ...readItem(item.name) }));
}

function withoutCents(money: unknown): unknown {
  const amount = numberIn(money);
  return amount === undefined ? money : Math.trunc(amount);
}

export function fittingNotes(found: Described, remarks: Remarks): string {
  return fittingText(notesOf(found, remarks), 'notes', remarks);
}

function fittingText(text: string, what: string, remarks: Remarks): string {
  if (text.length > MAX_NOTES) remarks.leftOut.push(`The ${what} past ${MAX_NOTES} characters.`);
  return clipped(text, MAX_NOTES);
}

/** A row's id only has to be unique on its sheet, so the same file gives the same sheet. */
function withIds<Row>(rows: Row[], prefix: string): (Row & { id: string })[] {
  return rows.map((row, index) => ({ ...row, id: `${prefix}${index + 1}` }));
}
