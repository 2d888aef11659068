// Parts a text into its blocks. Each has one set of stats, and its name just above or before them.
import { readItem } from '../../../rules/common/belongings';
import type { Line } from './lines';
import { type StatLine, withoutMarks } from './stat-line';

export interface Block {
  name: string;
  role: string;
  stats: StatLine['stats'];
  /** All but its title. */
  lines: Line[];
}

/** From one line of stats to another. */
interface Span {
  first: number;
  last: number;
  stats: StatLine['stats'];
}

/** Fewer may be skills, or a stray remark. */
const FEWEST_STATS = 3;
const LONGEST_TITLE = 100;
const MOST_TITLE_LINES = 4;
const ROLE =
  /^(solo|rocker(boy|girl)?|netrunner|tech(ie)?|med ?tech(ie)?|media|cop|corp(orate)?|fixer|nomad)$/i;
const KIT = /\dd\d|\bSP ?[:=]? ?\d|\d, /i;

export function blocksIn(lines: Line[]): Block[] {
  const spans = spansIn(lines);
  const titles = spans.map((span, index) => titleStart(lines, span, spans[index - 1]));
  return spans.map((span, index) => {
    const start = index === 0 ? 0 : (titles[index] ?? 0);
    const own = lines.slice(start, titles[index + 1]).map((line, offset) => {
      const isInSpan = start + offset >= span.first && start + offset <= span.last;
      if (!line.stats?.stats.size || start + offset === span.first) return line;
      // Only the first line of stats has a name before them.
      const rest = [line.stats.before, ...line.stats.rest];
      return { ...line, stats: isInSpan ? { ...line.stats, rest } : undefined };
    });
    const above = own.slice((titles[index] ?? 0) - start, span.first - start);
    return titled(own, above, lines[span.first], span.stats);
  });
}

/** Lines of stats belong together until a stat comes again. */
function spansIn(lines: Line[]): Span[] {
  const runs: Span[] = [];
  let isAdjacent = false;
  for (const [index, { text, stats }] of lines.entries()) {
    if (stats?.stats.size)
      join(runs, { first: index, last: index, stats: stats.stats }, isAdjacent);
    if (text !== '') isAdjacent = stats !== undefined;
  }
  const spans: Span[] = [];
  for (const run of runs) {
    const last = spans.at(-1);
    const isStray = run.stats.size < FEWEST_STATS && last && repeats(last, run);
    if (isStray && last.stats.size >= FEWEST_STATS) continue;
    const isFresh =
      run.stats.size >= FEWEST_STATS &&
      last &&
      last.stats.size < FEWEST_STATS &&
      repeats(last, run);
    if (isFresh) spans.pop();
    join(spans, run, !isFresh);
  }
  return spans.filter(({ stats }) => stats.size >= FEWEST_STATS);
}

function join(spans: Span[], next: Span, mayJoin: boolean): void {
  const last = spans.at(-1);
  if (!last || !mayJoin || repeats(last, next)) spans.push(next);
  else Object.assign(last, { last: next.last, stats: new Map([...last.stats, ...next.stats]) });
}

function repeats(span: Span, next: Span): boolean {
  return [...next.stats.keys()].some((stat) => span.stats.has(stat));
}

/** Where the lines that name a block begin. The ones before are the last block's. */
function titleStart(lines: Line[], { first }: Span, before: Span | undefined): number {
  const floor = before ? before.last + 1 : 0;
  const between = lines.slice(floor, first);
  if (titleBeside(lines[first]).name) return first;

  const labelled = between.findLastIndex(({ heading }) => heading === 'name');
  const marked =
    labelled >= 0 ? labelled : between.findLastIndex((line) => line.isTitle && mayBeName(line));
  if (marked >= 0) return floor + marked - Number(between[marked - 1]?.heading === 'role');

  const isPassedOver = ({ text, heading, stats }: Line): boolean =>
    heading
      ? heading === 'stats' || heading === 'role'
      : text === '' || (stats?.figures.size ?? 0) > 0;
  const nearest = between.findLastIndex((line) => !isPassedOver(line));
  const line = between[nearest];
  if (!line || !mayBeName(line)) return first;
  // A few lines that stand apart are a name and what describes it.
  const gap = between.findLastIndex((other, index) => index < nearest && !mayBeName(other));
  const standsApart = gap < 0 ? !before : between[gap]?.text === '' && !between[gap]?.heading;
  if (standsApart && nearest - gap <= MOST_TITLE_LINES) return floor + gap + 1;
  const isUnderName = ROLE.test(withoutMarks(line.text)) && gap < nearest - 1;
  return floor + nearest - Number(isUnderName);
}

function mayBeName({ text, heading, stats, isRow }: Line): boolean {
  const isPlain = !heading && !isRow && !stats?.figures.size;
  return isPlain && text !== '' && text.length <= LONGEST_TITLE && !KIT.test(text);
}

function titled(
  lines: Line[],
  above: Line[],
  first: Line | undefined,
  stats: Block['stats'],
): Block {
  const beside = titleBeside(first);
  const labelled = (heading: string): Line | undefined =>
    lines.find((line) => line.heading === heading && !line.stats);
  const nameLine = beside.name ? undefined : (labelled('name') ?? above.find(mayBeName));
  const roleLine =
    labelled('role') ??
    above.find((line) => line !== nameLine && ROLE.test(withoutMarks(line.text)));
  // Where the name or the role has a line of its own, the title is all name.
  const text = nameLine?.text ?? '';
  const parted = withRole(text);
  const isAllName = nameLine?.heading || (roleLine && !ROLE.test(parted.role));
  const title = isAllName
    ? { name: nameLine?.heading ? text : withoutMarks(text), role: '' }
    : parted;
  return {
    name: beside.name || title.name,
    role: roleLine ? withoutMarks(roleLine.text) : beside.role || title.role,
    stats,
    lines: lines.filter((line) => line !== nameLine && line !== roleLine),
  };
}

/** "Pim Varga (Solo INT 5, …": what follows a bracket that is still open is a role. */
function titleBeside(line: Line | undefined): Pick<Block, 'name' | 'role'> {
  const before = line?.stats?.before.replace(/\bstats\b/i, '') ?? '';
  if (line?.heading === 'role') return { name: '', role: withoutMarks(before) };
  const open = before.lastIndexOf('(');
  if (open < 0 || before.includes(')', open)) return withRole(before);
  return { name: withoutMarks(before.slice(0, open)), role: withoutMarks(before.slice(open)) };
}

/** "Pim Varga, Solo" or "Big Sal - gang boss". A count stays with the name, wherever it stands. */
function withRole(written: string): Pick<Block, 'name' | 'role'> {
  const title = withoutMarks(written);
  const { name: uncounted, count } = readItem(title.slice(0, LONGEST_TITLE));
  const [, name = '', mark = '', last = ''] =
    /^(.+?)( [–—-] )(.+)$/.exec(uncounted) ?? /^(.+)([,(:|])([^,(]+)$/.exec(uncounted) ?? [];
  const role = withoutMarks(last);
  // After a comma, words with capitals may be the rest of a name.
  const describes = mark.length > 1 ? /^\p{L}{2}/u : /^\p{Ll}{2}/u;
  if (!ROLE.test(role) && !describes.test(role)) return { name: title, role: '' };
  return { name: withoutMarks(name) + (count === 1 ? '' : ` x${count}`), role };
}
