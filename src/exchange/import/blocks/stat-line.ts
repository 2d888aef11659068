// Finds the stats in a line, in any order and however they are parted from their numbers.
import { statNamed } from '../stats';

export interface Stated {
  value: number;
  /** The second of a pair, as in "REF 7/9" or "REF 7 (9)". */
  second?: number;
}

export interface StatLine {
  /** By the stat's usual name. */
  stats: Map<string, Stated>;
  /** Other numbers under a name, such as BTM, by `FIGURES`' keys. */
  figures: Map<string, { value: string; written: string }>;
  /** What stands before the first of them, and all else that is left. */
  before: string;
  rest: string[];
}

/** The stats of Fuzion and of Cyberpunk RED that Cyberpunk 2020 lacks. */
const OTHER_STATS: Record<string, RegExp> = {
  WILL: /^will(power)?$/i,
  DEX: /^dex(terity)?$/i,
  PRE: /^pre(sence)?$/i,
  CON: /^con(stitution)?$/i,
  STR: /^str(ength)?$/i,
  Mental: /^mental$/i,
  Combat: /^combat$/i,
  Physical: /^physical$/i,
};

const FIGURES: Record<string, RegExp> = {
  humanity: /^hum(anity)?$/i,
  humanityLost: /^(hl|hc|humanity (cost|loss|lost))$/i,
  reputation: /^rep(utation)?$/i,
  improvementPoints: /^ip$/i,
  money: /^(money|cash|eurobucks|eddies)$/i,
  Stun: /^stun$/i,
  Hits: /^hits$/i,
  SD: /^(sd|stun defen[cs]e)$/i,
  REC: /^rec(overy)?$/i,
  RES: /^res(istance)?$/i,
  END: /^end$/i,
  figured:
    /^((bod|body|stun|death) )?save$|^(btm|init(iative)?( bonus)?|damage bonus|run|leap|lift|carry|hp)$/i,
};

const TWO_WORDS = `body type|movement allowance|technical ability|(?:body?|stun|death) save|humanity (?:cost|loss|lost)|(?:initiative|damage) bonus|stun defen[cs]e`;
const LABELLED = new RegExp(
  String.raw`(?<!\p{L})(${TWO_WORDS}|\p{L}{2,14})(\.?[ :=|–—-]{0,4})[([]? ?([+−]?\d{1,3}(?:,\d{3})+(?!\d)|[+−]?\d{1,13})(?!\d|d\d|\.\d)`,
  'giu',
);
const SECOND = /^(?:\] ?)?(?: ?(?:\/|-?>|→) ?[([]?(\d{1,2})(?![\dd])| ?[([] ?(\d{1,2}) ?[)\]])/;
const NUMBER_FIRST = /(?<![\p{L}\d])(\d{1,2}) ?(\p{L}{2,14})/gu;
const ALSO_A_SKILL = /^(recovery|resistance)\b/i;
const MARKS = ' ,;:.|/•·()[]-–—';

export function statKey(word: string): string | undefined {
  const plain = word.replace(/ (type|allowance|ability)$/i, '');
  return statNamed(plain) ?? keyAmong(OTHER_STATS, word);
}

export function isNumbersName(word: string): boolean {
  return (statKey(word) ?? keyAmong(FIGURES, word)) !== undefined;
}

function keyAmong(patterns: Record<string, RegExp>, word: string): string | undefined {
  return Object.keys(patterns).find((key) => patterns[key]?.test(word));
}

/** Undefined for a line of anything else, such as skills that have "Basic Tech 4" among them. */
export function statLineIn(written: string): StatLine | undefined {
  const text = withNamesFirst(written);
  const line: StatLine = { stats: new Map(), figures: new Map(), before: '', rest: [] };
  const matches = [...text.matchAll(LABELLED)].filter(([, name = '']) => isNumbersName(name));
  let end = 0;
  for (const match of withoutTitle(matches, text)) {
    const [whole, name = '', parting = '', digits = ''] = match;
    const stat = statKey(name);
    const gap = text.slice(end, match.index);
    const isInName =
      end > 0 && /\p{L} $/u.test(gap) && !/\b(and|eb) $/i.test(gap) && name !== name.toUpperCase();
    if (match.index < end || isInName || (stat && line.stats.has(stat))) continue;
    if (end === 0) line.before = gap;
    else line.rest.push(gap);
    end = match.index + whole.length;
    if (stat) {
      const [pair = '', slashed, bracketed] = SECOND.exec(text.slice(end)) ?? [];
      const second = slashed ?? bracketed;
      line.stats.set(stat, { value: Number(digits), ...(second && { second: Number(second) }) });
      end += pair.length;
    } else {
      const value = /[:= ][–—-]$/.test(parting) ? `-${digits}` : digits;
      const key = keyAmong(FIGURES, name);
      line.figures.set(key === 'figured' ? name : (key ?? name), { value, written: whole });
    }
  }
  line.rest = [...line.rest, text.slice(end)]
    .map(withoutMarks)
    .filter((gap) => !/^(eb|and|)$/i.test(gap));
  if (line.stats.size === 0 && line.figures.size === 1 && ALSO_A_SKILL.test(text)) return undefined;
  const isAlone =
    end > 0 &&
    withoutMarks(line.before) === '' &&
    (line.rest.length === 0 || line.stats.size === 0);
  const startsWithPair = line.stats.size === 2 && withoutMarks(line.before) === '';
  return line.stats.size >= 3 || isAlone || startsWithPair ? line : undefined;
}

/** In "Tech 2 (INT 5, TECH 7, …)" the first is somebody's name. */
function withoutTitle(matches: RegExpExecArray[], text: string): RegExpExecArray[] {
  const [first, ...others] = matches;
  if (!first || !others[0]) return matches;
  const isApart = /[(:]/.test(text.slice(first.index + first[0].length, others[0].index));
  const isAgain = others.some(([, name = '']) => statKey(name) === statKey(first[1] ?? ''));
  return isApart && isAgain ? others : matches;
}

/** "5 INT, 7 REF, 4 TECH" has more stats after a number than before one. */
function withNamesFirst(text: string): string {
  const after = [...text.matchAll(NUMBER_FIRST)].filter(([, , name = '']) => statKey(name));
  const before = [...text.matchAll(LABELLED)].filter(([, name = '']) => statKey(name));
  if (after.length <= before.length) return text;
  return text.replace(NUMBER_FIRST, (whole, value, name) =>
    isNumbersName(name) ? `${name} ${value}` : whole,
  );
}

function isMinus(letters: string[], index: number): boolean {
  return letters[index] === '-' && /\d/.test(letters[index + 1] ?? '');
}

/** Without the punctuation at its ends, but for a bracket that closes one of its own. */
export function withoutMarks(text: string): string {
  const letters = [...text];
  const start = letters.findIndex(
    (letter, index) => !MARKS.includes(letter) || isMinus(letters, index),
  );
  if (start < 0) return '';
  const opening = letters[start - 1] === '(' && text.includes(')') ? start - 1 : start;
  const end = letters.findLastIndex((letter) => !MARKS.includes(letter));
  const bare = letters.slice(opening, end + 1).join('');
  const isOpen = bare.split(/[([]/).length > bare.split(/[)\]]/).length;
  const closing = isOpen ? /^[^)\]]*[)\]]/.exec(letters.slice(end + 1).join('')) : null;
  return bare + (closing?.[0] ?? '');
}
