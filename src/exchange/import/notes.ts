// What has no field of ours is kept as text.
import { MAX_NAME } from '../../rules/core/stored';
import type { Found } from './found';
import { at, atAny, entriesOf, isBlank, textOf } from './loose';
import { withoutMarkup } from './markup';
import { thingsIn } from './prose';
import type { Remarks } from './remarks';

const DEEPEST = 4;

const RUN_TOGETHER = new Map([
  ['valuedperson', 'valued person'],
  ['valuemost', 'values most'],
  ['feelaboutpeople', 'feelings about people'],
  ['valuedpossession', 'valued possession'],
]);

export type Described = Pick<Found, 'notes' | 'weapons' | 'armour' | 'implants' | 'cyberware'>;

/** What needs the player comes first, so that it outlasts the preview. */
export function notesOf(found: Described, { needed }: Remarks): string {
  const { notes, weapons = [], armour = [], implants = [], cyberware } = found;
  const toSettle = needed.map((remark) => `To settle: ${remark}`);
  const described = [...weapons, ...armour].flatMap(({ name, about }) =>
    about ? [`${name || 'Unnamed'}: ${about}`] : [],
  );
  const inFull = [
    ...implants.flatMap(({ name, words }) => (words && words !== name ? words : [])),
    ...cyberware.filter((line) => !fitsNames(line)),
  ];
  const labelled = notes.flatMap(([label, value]) => linesOf(label, value, 0));
  return paragraphs([toSettle, described, inFull, labelled]);
}

function fitsNames(line: string): boolean {
  const things = thingsIn(line);
  return things.length > 0 && things.every(({ length }) => length <= MAX_NAME);
}

export function notesUnder(document: unknown, keys: string[]): Found['notes'] {
  return keys.map((key) => [key, at(document, key)]);
}

/** A line of gear, with the count that its entry gives. */
export function withCount(line: string, entry: unknown): string {
  const count = textOf(atAny(entry, 'count', 'quantity', 'qty'));
  return isBlank(line) || isBlank(count) || count === '1' ? line : `${count} × ${line}`;
}

/** "valuedPerson" and "DodgeEscape" as words. */
export function spaced(key: string): string {
  return key.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
}

function linesOf(label: string, value: unknown, depth: number): string[] {
  const text = withoutMarkup(textOf(value));
  if (!isBlank(text) && text !== '0') return [`${label}: ${text}`];
  if (depth === DEEPEST) return [];
  if (Array.isArray(value)) return value.flatMap((each) => linesOf(label, each, depth + 1));
  return entriesOf(value).flatMap(([key, each]) => {
    const words = RUN_TOGETHER.get(key) ?? spaced(key.replace(/^_/, '')).toLowerCase();
    return linesOf(words.charAt(0).toUpperCase() + words.slice(1), each, depth + 1);
  });
}

function paragraphs(groups: string[][]): string {
  const texts = groups.map((lines) => lines.filter((line) => !isBlank(line)).join('\n'));
  return texts.filter((text) => text !== '').join('\n\n');
}
