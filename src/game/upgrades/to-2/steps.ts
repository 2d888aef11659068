// Undo steps, from format 1 to 2. A step that changed a condition may now change an encounter, so
// each is played on the old records, and what it does to the new ones is noted.
import { isSame } from '../../../rules/core/stored';
import { LISTS, type LogEntry, type Step, touchedBy, type Version } from '../../log';
import { type Address, keyOf } from '../../records';
import type { RowsByStore } from '../upgrade';
import {
  contentOf,
  deedIdOn,
  deedsIn,
  everyoneSeated,
  type Held,
  heldIn,
  kindNow,
  loneSeatOf,
  renamed,
  seatedBy,
  withHistory,
} from './records';

interface Swap extends Address {
  /** The record on the other side of the step. */
  other: unknown;
  adopted: boolean;
}

export interface OldStep {
  seq: number;
  gesture: string;
  label: string;
  undone: 0 | 1;
  swaps: Swap[];
}

interface Change extends Version {
  /** It makes the record, or removes it. */
  isOneSided: boolean;
}

const FIGHTS = ['encounters', 'boards'] as const;

export function upgradeSteps(
  old: OldStep[],
  log: LogEntry[],
  shelves: RowsByStore,
): { steps: Step[]; reversals: Version[][] } {
  const entries = new Map(log.map((entry) => [entry.seq, entry]));
  const walk = (inOrder: OldStep[]): [Step, Version[]][] => {
    const held = heldIn(renamed(shelves));
    return inOrder.map(({ seq, gesture, label, undone, swaps }) => {
      const changes = play(swaps.flatMap(underKindNow), held);
      const owners = ownersOf(entries.get(seq), changes);
      return [
        { seq, gesture, label, undone: undone === 1, owners, touched: touchedBy(changes) },
        changes.map(({ isOneSided: _, ...version }) => version),
      ];
    });
  };
  // A step that has been spoilt in storage could not be undone before, either.
  const sound = old.filter(({ swaps }) => Array.isArray(swaps) && swaps.every(Boolean));
  const done = walk(sound.filter(({ undone }) => !undone).reverse()).reverse();
  const all = [...done, ...walk(sound.filter(({ undone }) => undone))];
  return { steps: all.map(([step]) => step), reversals: all.map(([, versions]) => versions) };
}

function underKindNow(swap: Swap): Swap[] {
  const kind = kindNow(swap.kind) as Swap['kind'] | undefined;
  return kind ? [{ ...swap, kind }] : [];
}

/** Moves `held` to the other side of a step. Returns the records of format 2 that differ there. */
function play(swaps: Swap[], held: Held): Change[] {
  const addresses = reachOf(swaps, held);
  const before = contentsAt(addresses, held);
  for (const { kind, id, other } of swaps) {
    const shelf = held.get(kind) ?? new Map();
    held.set(kind, shelf);
    if (other === undefined) shelf.delete(id);
    else shelf.set(id, other);
  }
  const after = contentsAt(addresses, held);

  const adoptions = new Set(swaps.filter(({ adopted }) => adopted).map(keyOf));
  return addresses.flatMap(({ kind, id }, index) => {
    const content = after[index];
    if (isSame(before[index], content)) return [];
    const isOneSided = before[index] === undefined || content === undefined;
    // No referee had heard of the deed, so it is put back as it was and never withdrawn.
    const adopted = kind === 'deeds' || adoptions.has(keyOf({ kind, id }));
    // Any other is a change to the stored copy, and goes on from that one's history.
    const needsHistory = content !== undefined && (adopted || isOneSided);
    const record = needsHistory ? withHistory(kind, content, held.get(kind)?.get(id)) : content;
    return [{ kind, id, record, adopted, isOneSided }];
  });
}

/** The records that were swapped, and every seat that a place may have entered or left. */
function reachOf(swaps: Swap[], held: Held): Address[] {
  const moved = new Set(swaps.filter(({ kind }) => kind === 'conditions').map(({ id }) => id));
  const fights = FIGHTS.flatMap((kind) =>
    [...(held.get(kind) ?? [])]
      .filter(([, fight]) => seatedBy(fight).some((id) => moved.has(id)))
      .map(([id]) => ({ kind, id: id as string })),
  );
  const reseated = swaps.flatMap(({ kind, id, other }) =>
    [other, held.get(kind)?.get(id)].flatMap(seatedBy),
  );
  const lone = [...moved, ...reseated].map((id): Address => ({ kind: 'loneSeats', id }));
  const boards = [...swaps, ...fights].map(({ kind, id }) => held.get(kind)?.get(id));
  const deeds = [...boards, ...swaps.map(({ other }) => other)]
    .flatMap(deedIdOn)
    .map((id): Address => ({ kind: 'deeds', id }));
  const all = [...swaps, ...fights, ...lone, ...deeds];
  return [...new Map(all.map((address) => [keyOf(address), address])).values()];
}

function contentsAt(addresses: Address[], held: Held): unknown[] {
  const seated = everyoneSeated(held);
  return addresses.map(({ kind, id }) => {
    if (kind === 'loneSeats') return seated.has(id) ? undefined : loneSeatOf(id, held);
    if (kind === 'deeds') return deedsIn(held).find((deed) => deed.id === id);
    return contentOf(kind, held.get(kind)?.get(id), held);
  });
}

/** Format 1 had one Undo for the whole phone. A step goes to the screens that would offer it now. */
function ownersOf(entry: LogEntry | undefined, changes: Change[]): string[] {
  const { fighterId, encounterId } = entry ?? {};
  const idsOf = (...kinds: string[]): string[] =>
    changes.filter(({ kind }) => kinds.includes(kind)).map(({ id }) => id);
  const isListed = (...kinds: string[]): boolean =>
    changes.some(({ kind, isOneSided }) => isOneSided && kinds.includes(kind));

  // The referee's step is not on the Undo of everyone whom it moved.
  const isReferees = encounterId !== undefined && fighterId === undefined;
  const isFromFile = /^(Restored a backup|Imported |Discarded an unreadable)/.test(
    `${entry?.name}`,
  );
  const people = idsOf('characters', 'conditions');
  const owners = [
    fighterId,
    encounterId,
    ...(isFromFile ? [LISTS.files] : idsOf('tables', ...FIGHTS)),
    ...(fighterId || (!isReferees && new Set(people).size === 1) ? people : []),
    !isReferees && isListed('characters') && LISTS.characters,
    !isFromFile && isListed(...FIGHTS) && LISTS.fights,
    idsOf('armoury').length > 0 && LISTS.armoury,
  ];
  return [...new Set(owners.filter((owner) => typeof owner === 'string'))];
}
