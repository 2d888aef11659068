// A Fuzion block. Its stats and skills are read as typed, and its kit as Firefight writes it.
import { MONEY } from '../../../rules/common/belongings';
import { matchedSkill } from '../../../rules/common/matching';
import { FRESH } from '../../../rules/contracts/state';
import { BLANK } from '../../../rules/fuzion/sheet/blank';
import { type FuzionSheet, LIMITS, type Skill, STATS } from '../../../rules/fuzion/sheet/sheet';
import { SKILL_BOOK, usualStat } from '../../../rules/fuzion/sheet/skills';
import { type Arrival, fittingNotes, gearOf, statsAsked, statsOf } from '../arrival';
import type { FoundSkill } from '../found';
import { clipped } from '../loose';
import { quoted, Remarks } from '../remarks';
import { withFuzionRows } from './own-rows';
import { partsIn } from './parts';
import type { Block } from './split';
import { statKey } from './stat-line';
import { figuresOf, keptInNotes, typedSkill } from './typed';

const KIT_NUMBER = /\b(DC|KD) ?:? ?\d|\dd\d/i;

export function fuzionArrival(block: Block, edition: FuzionSheet['edition']): Arrival {
  const remarks = new Remarks();
  const skills: FoundSkill[] = [];
  const gear: string[] = [];
  const others = partsIn(block.lines, () => false).filter(({ text, under }) => {
    const skill = typedSkill(text);
    const isSkill = skill && (under === 'skills' || (!under && usualStat(skill.name)));
    if (isSkill) return skills.push(skill) === 0;
    if (!under || ['skills', 'notes', 'unread'].includes(under)) return true;
    if (KIT_NUMBER.test(text))
      remarks.needed.push(`${quoted(text)} is only gear. Enter its numbers on the sheet.`);
    return gear.push(text) === 0;
  });
  const figures = figuresOf(block);
  const typed: FuzionSheet = {
    ...BLANK,
    edition,
    role: clipped(block.role),
    skills: remarks
      .fitting(skills, 'skill')
      .map((skill, index) => readSkill(skill, `s${index + 1}`, remarks)),
    gear: gearOf(gear, remarks),
    money: remarks.whole(figures.take('money'), 'Money', MONEY),
  };
  const sheet = withFuzionRows(typed, block, remarks);
  const asked = statsAsked(sheet);
  const keyOf = (stat: string): string => statKey(stat) ?? stat;
  for (const stat of asked) {
    const { value, second } = block.stats.get(keyOf(stat)) ?? {};
    if (second !== undefined)
      remarks.assumed.push(`${stat} is ${value}. The ${second} after it is not used.`);
  }
  const stats = statsOf(asked, (stat) => block.stats.get(keyOf(stat))?.value, remarks);
  const notes = keptInNotes(block, asked.map(keyOf), others, figures, remarks);
  return {
    source: 'Fuzion stat block',
    name: clipped(block.name) || sheet.role,
    stats,
    sheet: { ...sheet, notes: fittingNotes({ notes, cyberware: [] }, remarks) },
    condition: FRESH,
    remarks,
  };
}

function readSkill(found: FoundSkill, id: string, remarks: Remarks): Skill {
  const name = clipped(found.name);
  const stat = STATS.find((own) => own === found.stat) ?? usualStat(name);
  if (!stat) remarks.assumed.push(`${name} names no stat, and is put under INT.`);
  const level = remarks.whole(found.level, `${name}: level`, LIMITS.level);
  return { id, ...matchedSkill(SKILL_BOOK, name), stat: stat ?? 'INT', level, repertoire: null };
}
