// Stored records, from format 1 to 2. A place in the turn moves from the condition to the seat.
import * as v from 'valibot';
import { type Fields, orAsItIs, type RowsByStore } from '../upgrade';
import { deedIdOf, doingOf, joinedOf, type OldJoined } from './boards';
import { itemWithIds, sheetWithIds, woundsWithIds } from './ids';
import { historyOf, historyOfCharacter, placeIn, stateOf } from './shapes';

/** Format 1's records, by kind and then by id. */
export type Held = Map<string, Map<unknown, unknown>>;

/** Each is given the record without its `rev`. A kind that is not here keeps its shape. */
const CONTENTS = new Map<string, (old: Fields, held: Held) => Fields>([
  ['tables', (old) => old],
  ['characters', (old) => ({ ...old, sheet: sheetWithIds(old.sheet as Fields) })],
  ['conditions', (old) => ({ ...old, state: stateOf(old.state as Fields) })],
  ['encounters', withSeatsPlaces],
  ['maps', (old) => old],
  ['armoury', itemWithIds],
]);

const FightingSchema = v.object({
  stage: v.literal('fighting'),
  seats: v.array(v.object({ id: v.string() })),
});

const PlayedBoardSchema = v.object({
  stage: v.literal('fighting'),
  own: v.object({ characterId: v.string(), left: v.literal(false) }),
});

/** A board or a report is now numbered by its phone's commits, so what was sent is not kept. */
export function kindNow(kind: string): string | undefined {
  if (kind === 'sent') return undefined;
  return kind === 'taken' ? 'guests' : kind;
}

/** The same records, under today's kinds. */
export function renamed({ sent: _sent, taken = [], ...others }: RowsByStore): RowsByStore {
  return { ...others, guests: taken };
}

export function upgradeRecords(old: RowsByStore): RowsByStore {
  const shelves = renamed(old);
  const held = heldIn(shelves);
  const upgraded = Object.entries(shelves).map(([kind, list]) => [
    kind,
    list.map((raw) => withHistory(kind, contentOf(kind, raw, held), raw)),
  ]);
  const seated = everyoneSeated(held);
  const alone = [...(held.get('conditions')?.keys() ?? [])].filter((id) => !seated.has(id));
  const loneSeats = alone
    .flatMap((id) => loneSeatOf(id, held) ?? [])
    .map((seat) => withHistory('loneSeats', seat));
  return { ...Object.fromEntries(upgraded), loneSeats, deeds: deedsIn(held) };
}

export function heldIn(shelves: RowsByStore): Held {
  const byId = (list: unknown[]): Map<unknown, unknown> =>
    new Map(list.map((raw) => [(raw as Fields | null)?.id, raw]));
  return new Map(Object.entries(shelves).map(([kind, list]) => [kind, byId(list)]));
}

/** The record in format 2, but for its history. */
export function contentOf(kind: string, raw: unknown, held: Held): unknown {
  return orAsItIs(raw, (record: Fields) => {
    if (kind === 'boards') return joinedOf(record as Fields & OldJoined);
    if (kind === 'guests') return { id: record.id, rev: record.rev };
    const { rev: _rev, ...old } = record;
    return CONTENTS.get(kind)?.(old, held) ?? record;
  });
}

/** `old` is the record in format 1. */
export function withHistory(kind: string, content: unknown, old?: unknown): unknown {
  if (content === old) return content;
  return orAsItIs(content, (record: Fields) => {
    if (kind === 'characters') return { ...record, history: historyOfCharacter(record) };
    // At revision 0 nothing had happened to the character, so any other condition is later.
    if (kind === 'conditions' && (old as Fields).rev === 0) return record;
    const hasHistory = ['tables', 'conditions', 'encounters', 'loneSeats', 'maps'].includes(kind);
    return hasHistory ? { ...record, history: historyOf(record) } : record;
  });
}

/** Those whose place an encounter or a board now holds. */
export function seatedBy(raw: unknown): string[] {
  if (v.is(FightingSchema, raw)) return raw.seats.map(({ id }) => id);
  return v.is(PlayedBoardSchema, raw) ? [raw.own.characterId] : [];
}

export function everyoneSeated(held: Held): Set<unknown> {
  const fights = ['encounters', 'boards'].flatMap((kind) => [...(held.get(kind)?.values() ?? [])]);
  return new Set(fights.flatMap(seatedBy));
}

/** For one who has no other seat. Undefined where there is no place to keep. */
export function loneSeatOf(id: unknown, held: Held): Fields | undefined {
  const place = placeOf(id, held);
  return Object.keys(place).length > 0 ? { id, place } : undefined;
}

function placeOf(id: unknown, held: Held): Fields {
  const condition = held.get('conditions')?.get(id) as { state?: Fields } | null | undefined;
  return placeIn(condition?.state);
}

function withSeatsPlaces(encounter: Fields, held: Held): Fields {
  const seats = (encounter.seats as Fields[]).map((seat) => ({
    ...seat,
    ...(seat.stood !== undefined && { stood: woundsWithIds(seat.stood as Fields) }),
    place: encounter.stage === 'fighting' ? placeOf(seat.id, held) : {},
  }));
  return { ...encounter, seats };
}

/** Of the deed that holds the place of whoever plays on this board. */
export function deedIdOn(raw: unknown): string[] {
  if (!v.is(PlayedBoardSchema, raw)) return [];
  const { id, turn, own } = raw as unknown as OldJoined;
  return [deedIdOf(id, turn, own.characterId)];
}

export function deedsIn(held: Held): Fields[] {
  const boards = [...(held.get('boards')?.values() ?? [])] as OldJoined[];
  return boards.flatMap((board) =>
    deedIdOn(board).flatMap((id) => {
      const { characterId: actorId, token } = board.own;
      const doing = doingOf(board, placeOf(actorId, held), token);
      const change = { before: {}, after: {} };
      return doing ? [{ id, doing, rev: 0, boardId: board.id, actorId, change, counts: true }] : [];
    }),
  );
}
