// What blocks of both families have: skills, figures, and words that are only kept.
import type { Found, FoundSkill } from '../found';
import { clipped } from '../loose';
import { skillsIn } from '../prose-skills';
import type { Remarks } from '../remarks';
import type { Part } from './parts';
import type { Block } from './split';
import { statKey } from './stat-line';

const STAT_FIRST = /^(\p{L}+)(?: skills)?: (?=\p{L})/u;
const STAT_IN_BRACKETS = / ?[([](\p{L}+)[)\]]/u;
const LONGEST_QUOTE = 400;

export interface Figures {
  peek: (key: string) => string | undefined;
  /** What is never taken goes into the notes. */
  take: (key: string) => string | undefined;
  left: () => string[];
}

export function figuresOf({ lines }: Block): Figures {
  const figures = new Map(lines.flatMap(({ stats }) => [...(stats?.figures ?? [])]));
  const peek = (key: string): string | undefined => figures.get(key)?.value;
  return {
    peek,
    take(key) {
      const value = peek(key);
      figures.delete(key);
      return value;
    },
    left: () => [...figures.values()].map(({ written }) => written),
  };
}

/** "Handgun 4", with its stat perhaps before it or in brackets. "MA:" is a martial art, though. */
export function typedSkill(text: string): FoundSkill | undefined {
  const [mark = '', word = ''] = STAT_FIRST.exec(text) ?? STAT_IN_BRACKETS.exec(text) ?? [];
  const stat = /^ma$/i.test(word) ? undefined : statKey(word);
  const [skill] = skillsIn(stat ? text.replace(mark, '') : text);
  const isSkill =
    skill?.level !== undefined &&
    /\p{L}/u.test(skill.name) &&
    !/\d/.test(skill.name.replace(/\(x?\d\)|\p{L}-\d\b/gu, ''));
  return isSkill ? { ...skill, name: skill.name.replace(/ ?[:=+–—-]$/, ''), stat } : undefined;
}

/** `used` are the stats that the sheet has. */
export function keptInNotes(
  { stats }: Block,
  used: readonly string[],
  parts: Part[],
  figures: Figures,
  remarks: Remarks,
): Found['notes'] {
  const otherStats = [...stats].filter(([stat]) => !used.includes(stat));
  const unread = [
    ...otherStats.map(([stat, { value }]) => `${stat} ${value}`),
    ...figures.left(),
    ...parts.filter(({ under }) => under !== 'notes').map(({ text }) => text),
  ].join(', ');
  if (unread)
    remarks.leftOut.push(`Not read, and kept in the notes: ${clipped(unread, LONGEST_QUOTE)}`);
  const notes = parts.filter(({ under }) => under === 'notes').map(({ text }) => text);
  return [
    ['Notes', notes.join('\n')],
    ['Not read', unread],
  ];
}
