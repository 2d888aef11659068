// What has no field of ours is kept as text.
import type { Found } from './found';
import { at, entriesOf, isBlank, textOf } from './loose';
import { withoutMarkup } from './markup';
import type { Remarks } from './remarks';

const DEEPEST = 4;

const RUN_TOGETHER = new Map([
  ['valuedperson', 'valued person'],
  ['valuemost', 'values most'],
  ['feelaboutpeople', 'feelings about people'],
  ['valuedpossession', 'valued possession'],
]);

export function gearOf({ cyberware, gear, listed = [], weapons = [], armour = [] }: Found): string {
  const described = [...weapons, ...armour].flatMap(({ name, about }) =>
    about ? [`${name}: ${about}`] : [],
  );
  return paragraphs([[...cyberware, ...listed], gear, described]);
}

/** What needs the player comes first, so that it outlasts the preview. */
export function notesOf({ notes }: Found, { needed }: Remarks): string {
  const toSettle = needed.map((remark) => `To settle: ${remark}`);
  return paragraphs([toSettle, notes.flatMap(([label, value]) => linesOf(label, value, 0))]);
}

export function notesUnder(document: unknown, keys: string[]): Found['notes'] {
  return keys.map((key) => [key, at(document, key)]);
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
