// A character as a block of text, which reads in again to the same numbers.
import { skillKeyOf } from '../../../rules/common/matching';
import type { Bonus, NamedSkill } from '../../../rules/contracts/effect';
import type { Sheet } from '../../../rules/contracts/fighter';
import { isSame } from '../../../rules/core/stored';
import type { CyberpunkSheet } from '../../../rules/cyberpunk/sheet/sheet';
import { SKILL_BOOK } from '../../../rules/cyberpunk/sheet/skill-list';
import { nameOfSkill } from '../../../rules/cyberpunk/sheet/skills';
import type { FuzionSheet } from '../../../rules/fuzion/sheet/sheet';
import * as fuzion from '../../../rules/fuzion/sheet/skills';
import { type Loose, lineOf } from '../loose';
import { COMBAT_SENSE } from '../skill-names';
import { type RowKind, writeRow } from './clauses';
import { readBlocks } from './read';
import { CYBERPUNK_ROWS, FUZION_ROWS } from './rows';

type Skill = Sheet['skills'][number];

const SKILLS_A_LINE = 12;
const PLAIN_NAME = /^\p{L}[\p{L} &/:]*$/u;

export function writeBlock({ name, sheet }: { name: string; sheet: Sheet }): string {
  const own = sheet.family === 'cyberpunk' ? cyberpunkLines(sheet) : fuzionLines(sheet);
  const lines = [
    `Name: ${lineOf(name)}`,
    sheet.role !== '' && `Role: ${lineOf(sheet.role)}`,
    statsLine(sheet),
    ...own,
    ...section(
      'Boosts',
      CYBERPUNK_ROWS.boosts,
      sheet.boosts.map((boost) => withSkillNames(sheet, boost)),
    ),
    ...section('Gear', CYBERPUNK_ROWS.gear, sheet.gear),
    sheet.money !== 0 && `Money: ${sheet.money}`,
  ];
  return lines.filter(Boolean).join('\n');
}

function statsLine(sheet: Sheet): string {
  const isInstant = sheet.family === 'fuzion' && sheet.edition === 'instant';
  const stats = Object.entries(isInstant ? sheet.instantStats : sheet.stats);
  return stats.map(([stat, value]) => `${stat} ${value}`).join(', ');
}

function cyberpunkLines(sheet: CyberpunkSheet): (string | false)[] {
  const { cyberware = [], combatSense, reputation, improvementPoints } = sheet;
  const partOf = ({ id }: { id: string }): string | undefined =>
    cyberware.find((item) => item.id === id)?.name;
  const sense = combatSense > 0 ? [`${COMBAT_SENSE} ${combatSense}`] : [];
  const weapons = sheet.weapons.map((weapon) => ({
    ...weapon,
    skill: nameOfSkill(weapon.skill, sheet),
    partOf: partOf(weapon),
  }));
  const armour = sheet.armour.map((layer) => ({
    ...layer,
    hard: layer.hard === true,
    partOf: partOf(layer),
  }));
  const items = cyberware.map((item) => ({
    ...withSkillNames(sheet, item),
    chip: item.chip && { ...item.chip, skill: skillNameOn(sheet, item.chip.skill) },
  }));
  return [
    reputation > 0 && `Reputation: ${reputation}`,
    improvementPoints > 0 && `IP: ${improvementPoints}`,
    ...skillLines(sheet, sense, (skill) => writeRow(CYBERPUNK_ROWS.skills, skill)),
    ...section('Weapons', CYBERPUNK_ROWS.weapons, weapons),
    ...section('Armour', CYBERPUNK_ROWS.armour, armour),
    ...section('Cyberware', CYBERPUNK_ROWS.cyberware, items),
  ];
}

function fuzionLines(sheet: FuzionSheet): string[] {
  const weapons = sheet.weapons.map((weapon) => ({
    ...weapon,
    skill: fuzion.nameOfSkill(weapon.skill, sheet),
  }));
  const rowOf = (skill: FuzionSheet['skills'][number]): string =>
    writeRow(FUZION_ROWS.skills, {
      ...skill,
      isLore: skill.repertoire !== null,
      known: fuzion.repertoireOf(skill),
    });
  const talents = writeRow(FUZION_ROWS.talents, sheet);
  const hasTalents =
    talents !== writeRow(FUZION_ROWS.talents, { ...FUZION_ROWS.talents.plain, combatReflexes: 0 });
  return [
    ...skillLines(sheet, [], rowOf),
    ...section('Weapons', FUZION_ROWS.weapons, weapons),
    ...section('Armour', FUZION_ROWS.armour, sheet.armour),
    ...(hasTalents ? [`Talents ${talents}`] : []),
  ];
}

function section(heading: string, kind: RowKind, rows: object[]): string[] {
  return rows.length > 0
    ? [`${heading}:`, ...rows.map((row) => `- ${writeRow(kind, row as Loose)}`)]
    : [];
}

/** Most are just "Handgun 4". One that would not be read back as it is gets a row. */
function skillLines<Own extends Skill>(
  sheet: Sheet & { skills: Own[] },
  first: string[],
  rowOf: (skill: Own) => string,
): string[] {
  const skills: Own[] = sheet.skills;
  const keys = skills.map(({ name }) => skillKeyOf(SKILL_BOOK, name));
  const isSingle = (index: number): boolean =>
    keys.filter((key) => key === keys[index]).length === 1;
  const plain = skills.filter((skill, index) => isSingle(index) && readsBack(sheet, skill));
  const words = [...first, ...plain.map(({ name, level }) => `${name} ${level}`)];
  const lines = Array.from({ length: Math.ceil(words.length / SKILLS_A_LINE) }, (_, line) =>
    words.slice(line * SKILLS_A_LINE, (line + 1) * SKILLS_A_LINE).join(', '),
  );
  const rows = skills.filter((skill) => !plain.includes(skill)).map((skill) => `- ${rowOf(skill)}`);
  const [top = rows.length > 0 ? '' : undefined, ...more] = lines;
  return top === undefined
    ? []
    : [`Skills: ${top}`.trim(), ...more.map((line) => `Skills: ${line}`), ...rows];
}

function readsBack(sheet: Sheet, skill: Skill): boolean {
  if (!PLAIN_NAME.test(skill.name)) return false;
  const read = readBlocks(`${statsLine(sheet)}\nSkills: ${skill.name} ${skill.level}`);
  const again = read?.type === 'haul' ? read.characters[0]?.sheet.skills.at(-1) : undefined;
  return again !== undefined && isSame(numbersOf(again), numbersOf(skill));
}

function numbersOf({ id: _id, name, pinned: _pinned, ...numbers }: Skill): unknown {
  const entries = Object.entries(numbers).filter(([, value]) => value !== undefined);
  return [skillKeyOf(SKILL_BOOK, name), entries.toSorted(([a], [b]) => a.localeCompare(b))];
}

function withSkillNames(sheet: Sheet, boost: { bonuses: Bonus[] }): Loose {
  const bonuses = boost.bonuses.map((bonus) => ({
    ...bonus,
    skill: skillNameOn(sheet, bonus.skill),
  }));
  return { ...boost, bonuses };
}

function skillNameOn({ skills }: Sheet, skill: NamedSkill | undefined): string | undefined {
  return skills.find(({ id }) => id === skill?.id)?.name ?? skill?.name;
}
