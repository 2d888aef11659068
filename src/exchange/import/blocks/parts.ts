// A block's lines as single things, each with the heading that it stands under.
import { isDescription, partsOf } from '../prose';
import { type Heading, type Line, LONGEST_LINE } from './lines';
import { withoutMarks } from './stat-line';
import { isWeaponField, withCodesBracketed } from './weapons';

export interface Part {
  text: string;
  /** `unread` is for what is not searched at all. */
  under: Heading | 'unread' | undefined;
  /** Its heading had a list on its own line, which this stands below. */
  hasStrayed?: boolean;
}

/** How a family knows things apart from their headings. */
export interface Looks {
  /** Whether a line such as "Pistol: …" is more than somebody's own heading. */
  isKnown: (line: string) => boolean;
  /** The heading that a thing belongs under, where its look leaves no doubt. */
  headingOf: (part: Part) => Heading | undefined;
}

const BODY_PART = String.raw`(head|torso|chest|arms|legs|([rl]\.?|right|left) ?(arm|leg))\b`;
export const STARTS_WITH_PLACE = new RegExp(`^${BODY_PART}`, 'i');
/** These say more of the thing before them. */
const AFTERTHOUGHT = new RegExp(
  String.raw`^(\d+(\(\d+\)|/\d+)?$|[([]|EV\b|(SP|KD) ?[:=]? ?\d+$|DC ?[:=]? ?\d+( stun)?$|\d+ ?(DC|KD)$|(hard|soft|smart\w*|armou?red)( ?\(|$)|(and )?${BODY_PART}\D*$|\d+ ${BODY_PART})`,
  'i',
);
const UNKNOWN_HEADING = /^\p{L}[\p{L} ]{2,20}: \D/u;
const KIT_NUMBER = /\dd\d|(?<!\p{L})(DC|KD|SP)(?!\p{L})/iu;
const MOST_WRAPS = 3;
/** More than a sheet holds. Any further things are only kept as words. */
const MOST_PARTS = 1000;

export function partsIn(lines: Line[], looks: Looks): Part[] {
  const parts: Part[] = [];
  let under: Part['under'];
  let isEmpty = false;
  let isInline = false;
  for (const line of unwrapped(lines)) {
    const { text, heading, stats } = line;
    if (heading || stats || (text === '' && !isEmpty)) {
      const isList = heading !== 'stats' && heading !== 'name' && heading !== 'role';
      under = isList ? heading : undefined;
      isEmpty = heading !== undefined;
      isInline = text !== '';
    }
    if (text === '') continue;
    isEmpty = false;
    if (line.isRow) continue;
    const isStrange =
      !heading && !stats && !line.isBullet && UNKNOWN_HEADING.test(text) && !looks.isKnown(text);
    if (line.isProse || isStrange) parts.push({ text, under: 'unread' });
    else if (parts.length >= MOST_PARTS && under !== 'notes') parts.push({ text, under: 'unread' });
    else if (under === 'notes') parts.push({ text, under });
    else {
      const hasStrayed = isInline && !heading;
      // A heading is trusted for its own list, but no skill has dice or an SP.
      const mayNotBeSkills = under === 'skills' && (!heading || KIT_NUMBER.test(text));
      const isInDoubt = hasStrayed || under === undefined || mayNotBeSkills;
      const things = (stats?.rest ?? [text]).flatMap((each) =>
        isInDoubt
          ? byLook({ text: each, under, hasStrayed }, looks)
          : listedIn({ text: each, under, hasStrayed }),
      );
      // What stands among the stats says nothing of the line before.
      if (stats && parts.length > 0 && things.length > 0) parts.push({ text: '', under: 'unread' });
      for (const thing of things) add(parts, thing);
    }
  }
  return parts.filter(({ text }) => text !== '');
}

function listedIn(line: Part): Part[] {
  return thingsIn(line.text, line.under).map((text) => ({ ...line, text }));
}

/** A line's things, each under the heading that its look calls for. */
function byLook(line: Part, { headingOf }: Looks): Part[] {
  // Parted as kit is, so that a weapon keeps the numbers after it.
  const things: Part[] = [];
  const isSkill = (text: string): boolean =>
    line.under === 'skills' && headingOf({ ...line, text }) === 'skills';
  for (const thing of listedIn({ ...line, under: 'gear' }))
    for (const text of partedAfterSkills(thing.text, isSkill)) add(things, { ...thing, text });
  const headings = things.map(({ text }) => headingOf({ ...line, text }));
  if (headings.every((own) => !own || own === line.under)) return listedIn(line);

  let usual = line.under;
  return things.flatMap(({ text }, index) => {
    const own = headings[index];
    // Once a line has left its heading, the rest of it does not go back.
    if (own && line.hasStrayed) usual = own === 'skills' || own === 'cyberware' ? own : 'gear';
    return listedIn({ ...line, text, under: own ?? usual });
  });
}

/** Skills need no commas, so "Melee 3 Katana 2d6" is two things. */
function partedAfterSkills(text: string, isSkill: (text: string) => boolean): string[] {
  const pieces = thingsIn(text, 'skills');
  if (pieces.length < 2 || !isSkill(pieces[0] ?? '')) return [text];
  const count = pieces.findLastIndex(isSkill) + 1;
  if (!/^\p{Lu}/u.test(pieces[count] ?? '')) return [text];
  return [...pieces.slice(0, count), pieces.slice(count).join(' ')];
}

function add(parts: Part[], part: Part): void {
  const last = parts.at(-1);
  if (isDescription(part.text) || parts.length >= MOST_PARTS)
    parts.push({ ...part, under: 'unread' });
  else if (!last || !continues(last, part)) parts.push(part);
  else
    last.text +=
      /^[([\d]/.test(part.text) && !/\d$/.test(last.text) ? ` ${part.text}` : `, ${part.text}`;
}

function continues(last: Part, { text, under }: Part): boolean {
  if (last.under !== under || isDescription(last.text + text)) return false;
  if (under === 'skills') return /^[+([]?\d/.test(text) && /^\P{L}*$/u.test(text);
  const isAnotherPlace = STARTS_WITH_PLACE.test(last.text) && STARTS_WITH_PLACE.test(text);
  if (under === 'cyberware') return /^([([]|SP ?\d)/i.test(text);
  const isBareSp = /^(SP|KD)/i.test(text) && /\d/.test(last.text);
  return (AFTERTHOUGHT.test(text) && !isBareSp) || isAnotherPlace || isWeaponField(text);
}

function thingsIn(text: string, under: Part['under']): string[] {
  const between =
    under === 'skills'
      ? /(?<=[\d)\]])[ ./–—-]+(?=\p{L})(?![^()]{0,40}\))/u
      : /(?<=[)\]])[. ]+(?:and |& )?(?=\p{Lu}\p{Ll})(?![^([]{0,80}[)\]])/u;
  const listed = under === 'skills' ? text : withCodesBracketed(text);
  const things = partsOf(listed, ',;|•·').flatMap((part) =>
    under === 'cyberware' ? part : part.split(between),
  );
  return things
    .map((thing) => thing.replace(/\.$/, ''))
    .filter((thing) => withoutMarks(thing) !== '');
}

/** A bracket, or a skill's name, may run on to the next line. */
function unwrapped(lines: Line[]): Line[] {
  const done: Line[] = [];
  let wraps = 0;
  for (const line of lines) {
    const last = done.at(-1);
    const isPlain = (one: Line): boolean =>
      !one.stats && !one.isRow && !one.isProse && one.text !== '';
    const mayJoin = last && isPlain(last) && isPlain(line) && !line.heading && !line.isBullet;
    const isShort =
      mayJoin && wraps < MOST_WRAPS && last.text.length + line.text.length < LONGEST_LINE;
    const runsOn =
      isShort &&
      (isOpen(last.text) ? closes(line.text) : isCutShort(last) && !line.text.includes(':'));
    wraps = runsOn ? wraps + 1 : 0;
    if (runsOn) done[done.length - 1] = { ...last, text: `${last.text} ${line.text}` };
    else done.push(line);
  }
  return done;
}

function isOpen(text: string): boolean {
  return text.split(/[([]/).length > text.split(/[)\]]/).length;
}

function closes(text: string): boolean {
  return /^[^([]*[)\]]/.test(text);
}

function isCutShort({ text, heading }: Line): boolean {
  return (
    /(&|\band|w\/)$/.test(text.slice(-4)) ||
    (heading === 'skills' && /\d\)?, [\p{L} ]+$/u.test(text.slice(-40)))
  );
}
