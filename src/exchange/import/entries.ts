// Finds the characters and items in a file, through the lists and folders that wrap them.
import { counted } from '../../rules/core/numbers';
import { MAX_DOCUMENTS } from './documents';
import { at, flagOf, isObject, namedAs, nameIn } from './loose';
import type { Remarks } from './remarks';
import { holdsSomething, unreadLines } from './unread';

const DEEPEST = 3;
/** Leaves room for the wrappers themselves. */
const MOST_VISITS = 2 * MAX_DOCUMENTS;
/** Any other key over an entry with no name of its own is its name. */
const NOT_A_NAME = /^(data|system|stats|char|character|n?pc|player|actor|sheet|item|weapon|\d+)$/i;

/** Undefined where there are too many, which is known without visiting them all. */
export function entriesIn(
  documents: unknown[],
  isKnown: (document: unknown) => boolean,
  remarks: Remarks,
): unknown[] | undefined {
  let visits = 0;
  const passedOver = new Set<string>();

  function unwrapped(document: unknown, depth: number): unknown[] {
    visits += 1;
    if (visits > MOST_VISITS) return [];
    if (depth === DEEPEST || isKnown(document)) return [document];
    if (Array.isArray(document)) return document.flatMap((member) => unwrapped(member, depth + 1));
    // Another system's actor has lists too, but what is in them is not ours.
    if (!isObject(document) || (at(document, 'system') && at(document, 'type'))) return [document];

    const fields = Object.entries(document).map(([key, value]) => {
      const members = typeof value === 'object' ? unwrapped(value, depth + 1) : [];
      const isFiled = isObject(value) && isKnown(value) && !NOT_A_NAME.test(key);
      const entries = isFiled ? [namedAs(key, value)] : members;
      return { key, value, entries: members.some(isKnown) ? entries : [] };
    });
    if (fields.every(({ entries }) => entries.length === 0)) return [document];
    for (const { key, value, entries } of fields) {
      if (entries.length === 0 && holdsSomething(value)) passedOver.add(key);
    }
    return fields.flatMap(({ entries }) => entries);
  }

  const entries = documents.flatMap((document) => unwrapped(document, 0));
  if (visits > MOST_VISITS || entries.length > MAX_DOCUMENTS) return undefined;
  remarks.leftOut.push(...unreadLines([...passedOver]));
  return current(entries, remarks);
}

/** A Foundry pack is a journal: a later line replaces or deletes an earlier one with its id. */
function current(entries: unknown[], remarks: Remarks): unknown[] {
  const isDeletion = (entry: unknown): boolean => flagOf(at(entry, '$$deleted')) === true;
  const latest = new Map(entries.map((entry, index) => [nameIn(entry, '_id') || index, entry]));
  const standing = [...latest.values()].filter((entry) => !isDeletion(entry));
  const outdated = entries.length - entries.filter(isDeletion).length - standing.length;
  if (outdated > 0) {
    const what = counted(outdated, 'entry', 'entries');
    remarks.leftOut.push(`${what} that the file itself replaces or deletes further on.`);
  }
  return standing;
}
