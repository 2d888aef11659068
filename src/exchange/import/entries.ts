// Finds the characters and items in a file, through the lists and folders that wrap them.
import { MAX_DOCUMENTS } from './documents';
import { at, flagOf, isObject, nameIn } from './loose';

const DEEPEST = 3;
/** Leaves room for the wrappers themselves. */
const MOST_VISITS = 2 * MAX_DOCUMENTS;

/** Undefined where there are too many, which is known without visiting them all. */
export function entriesIn(
  documents: unknown[],
  isKnown: (document: unknown) => boolean,
): unknown[] | undefined {
  let visits = 0;

  function unwrapped(document: unknown, depth: number): unknown[] {
    visits += 1;
    if (visits > MOST_VISITS) return [];
    if (depth === DEEPEST || isKnown(document)) return [document];
    if (Array.isArray(document)) return document.flatMap((member) => unwrapped(member, depth + 1));
    // Another system's actor has lists too, but what is in them is not ours.
    if (!isObject(document) || (at(document, 'system') && at(document, 'type'))) return [document];
    const lists = Object.values(document)
      .filter((value) => typeof value === 'object')
      .map((value) => unwrapped(value, depth + 1))
      .filter((members) => members.some(isKnown));
    return lists.length > 0 ? lists.flat() : [document];
  }

  const entries = documents.flatMap((document) => unwrapped(document, 0));
  return visits > MOST_VISITS || entries.length > MAX_DOCUMENTS ? undefined : current(entries);
}

/** A Foundry pack is a journal: a later line replaces or deletes an earlier one with its id. */
function current(entries: unknown[]): unknown[] {
  const latest = new Map(entries.map((entry, index) => [nameIn(entry, '_id') || index, entry]));
  return [...latest.values()].filter((entry) => !flagOf(at(entry, '$$deleted')));
}
