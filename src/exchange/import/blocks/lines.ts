// From pasted text to lines that each say one kind of thing, without Markdown, bullets or grids.
import { lineOf } from '../loose';
import { readRow } from './clauses';
import { withoutGrids } from './grids';
import { CYBERPUNK_ROWS, FUZION_ROWS } from './rows';
import { type StatLine, statLineIn } from './stat-line';

const HEADINGS = {
  name: 'name|handle|street name',
  role: 'role|class|career|occupation',
  stats: '(?:derived )?(?:stats|statistics|attributes|characteristics)|derived',
  skills: '(?:(?:combat|other|career|pickup|main|key|notable) )?skills?|special abilit(?:y|ies)|sa',
  weapons: 'weapons?|guns|attacks|armament',
  armour: 'armou?r',
  cyberware: 'cyberware|cybernetics|cyber|implants|chrome|bioware|chipware',
  gear: '(?:(?:weapons|armou?r) ?(?:&|and|/) ?)?(?:gear|equipment)|weapons ?(?:&|and|/) ?armou?r|possessions?|inventory|outfit|items|boosts|talents',
  notes: 'notes?|description|background|tactics|appearance|personality',
};

export type Heading = keyof typeof HEADINGS;

export interface Line {
  /** After its heading, if it has one. */
  text: string;
  heading?: Heading | undefined;
  stats?: StatLine | undefined;
  /** It is a row as Firefight writes them. */
  isRow?: boolean;
  isBullet?: boolean;
  /** It is a Markdown heading. */
  isTitle?: boolean;
  /** It is too long to be searched for numbers. */
  isProse?: boolean;
}

export const LONGEST_LINE = 4000;
/** Fewer, after "Name:", are part of the name. */
const STATS_AFTER_A_NAME = 5;
const LONGEST_ROW = 30_000;

const ANY_HEADING = Object.values(HEADINGS).join('|');
const HEADING_FIRST = new RegExp(`^(${ANY_HEADING}) ?(?:$|[:=|] ?|[–—-] )`, 'i');
/** These do without a colon: "Skill Melee 6". */
const BARE_HEADING = /^(skills?(?! chip)|cyberware|equipment|stats|name|role) /i;
/** Not after a word, since "Heavy Weapons: 4" is a skill. */
const BEFORE_HEADING = new RegExp(`(?<=[\\d.,;)\\]|] ?)(?=(?:${ANY_HEADING}):)`, 'i');
const BULLET = /^(?:[•·▪◦‣►>]|[-–—]{1,3}(?!\d)|[*+](?= )|\d{1,2}[.)](?= )) ?/;
/** From a terminal, or from a chat's coloured code block. */
const COLOUR_CODE = /\p{Cc}\[[\d;]{0,12}m/gu;
const RULE = /^[-–—=_*~#|:+ ]*$|^```\w*$/;
const KINDS = [...Object.values(CYBERPUNK_ROWS), ...Object.values(FUZION_ROWS)];

export function linesIn(texts: string[]): Line[] {
  const written = texts.map((text) => lineOf(text.replaceAll('\t', ' | ')));
  return withoutGrids(written.flatMap(tidied), madeOf).flatMap(underHeadings);
}

function madeOf(text: string): Line {
  return { text, isProse: text.length > LONGEST_LINE };
}

function tidied(written: string): Line[] {
  if (written !== '' && RULE.test(written)) return written.includes('|') ? [] : [{ text: '' }];
  const bare = written.replace(/^[| ]+/, '');
  const text = bare.replace(BULLET, '');
  const isBullet = text !== bare;
  if (text.length <= LONGEST_ROW && isRow(text)) return [{ text, isRow: true }];
  if (text.length > LONGEST_LINE) return [{ text, isProse: true }];
  const plain = text
    .normalize('NFKC')
    .replace(COLOUR_CODE, '')
    .replace(/^#{1,6} | ?\|$|\*\*|__|`|[\u200b\ufeff]/g, '')
    .replace(/(?<![\p{L}\d])([*_])(\p{L}[^*_]{0,60})\1/gu, '$2');
  return [{ text: plain.trim(), isBullet, isTitle: /^#{1,6} /.test(text) }];
}

/** One clause in brackets is more likely somebody's remark. */
function isRow(text: string): boolean {
  return (
    /;[^[]*\]$|\[count \d+\]$|\[(KD|combat reflexes) \d+\]$|\[(soft|hard|on|off)\]$/.test(
      text.slice(-200),
    ) && KINDS.some((kind) => readRow(kind, text))
  );
}

function underHeadings(line: Line): Line[] {
  if (line.isRow || line.isProse || line.text === '') return [line];
  return line.text.split(BEFORE_HEADING).map((piece) => {
    const [start = '', word = ''] = HEADING_FIRST.exec(piece) ?? BARE_HEADING.exec(piece) ?? [];
    const heading = headingNamed(start ? word : '');
    const text = piece.slice(start.length).trim();
    const mayHaveStats =
      heading === undefined || heading === 'stats' || heading === 'name' || heading === 'role';
    const stats = mayHaveStats ? statLineIn(text) : undefined;
    const isOnlyName =
      heading !== undefined && heading !== 'stats' && (stats?.stats.size ?? 0) < STATS_AFTER_A_NAME;
    return { ...line, text, heading, stats: isOnlyName ? undefined : stats };
  });
}

const HEADING_PATTERNS = Object.entries(HEADINGS).map(
  ([heading, words]) => [heading as Heading, new RegExp(`^(${words})$`, 'i')] as const,
);

function headingNamed(word: string): Heading | undefined {
  return HEADING_PATTERNS.find(([, pattern]) => pattern.test(word))?.[0];
}
