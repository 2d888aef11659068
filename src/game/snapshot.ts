// All that a phone knows at one moment. It is never changed: a command makes the next one.

import type { Family } from '../rules/contracts/fighter';
import { FRESH } from '../rules/contracts/state';
import type { Table } from '../rules/contracts/table';
import { FAMILIES, familyOf, type LoadedRules, newTable } from '../rules/registry';
import type { Character } from './character';
import type { Encounter } from './encounter';
import type { Step } from './log';
import { type Address, type Filed, KINDS, type Kind, type Records } from './records';

/** What belongs to this phone alone. A restore never replaces it. */
export interface Phone {
  /** Empty until the first commit. */
  id: string;
  /** The number of the latest commit. */
  seq: number;
  /** The character in Play. */
  character?: string | undefined;
  /** The encounter or the joined board on Fight. */
  fight?: string | undefined;
  /** How many restores have changed what it shares with other phones. */
  restores?: number | undefined;
  /** When the last backup was made, in milliseconds. */
  backedUp?: number | undefined;
}

/** A stored record that fails its check. It is kept as it is, and backups still carry it. */
export interface Unreadable extends Address {
  raw: unknown;
  reason: string;
}

export type RecordMaps = { readonly [K in Kind]: ReadonlyMap<string, Records[K]> };

export interface Snapshot extends RecordMaps {
  readonly phone: Phone;
  /** What can be undone or redone, oldest first. */
  readonly steps: readonly Step[];
  readonly unreadable: readonly Unreadable[];
  readonly rules: LoadedRules;
}

export const EMPTY: Snapshot = {
  ...recordMaps({}),
  phone: { id: '', seq: 0 },
  steps: [],
  unreadable: [],
  rules: { damage: {}, order: {} },
};

/** The records are trusted, as they were checked on their way in. See `withoutUnreadable`. */
export function recordMaps(stored: Partial<Record<Kind, { id: string }[]>>): RecordMaps {
  const maps = KINDS.map((kind) => [kind, new Map(stored[kind]?.map((one) => [one.id, one]))]);
  return Object.fromEntries(maps);
}

export function everyRecord(snapshot: RecordMaps): Filed[] {
  return KINDS.flatMap((kind) =>
    [...snapshot[kind].values()].map((record) => ({ kind, record }) as Filed),
  );
}

/** Sets them aside, so that they take nothing else down. */
export function withoutUnreadable(snapshot: Snapshot, found: Unreadable[]): Snapshot {
  const fresh = found.filter(({ kind, id, raw }) => snapshot[kind].get(id) === raw);
  if (fresh.length === 0) return snapshot;
  const maps: Partial<Record<Kind, Map<string, unknown>>> = {};
  for (const { kind, id } of fresh) {
    maps[kind] ??= new Map<string, unknown>(snapshot[kind]);
    maps[kind].delete(id);
  }
  return { ...snapshot, ...maps, unreadable: [...snapshot.unreadable, ...fresh] } as Snapshot;
}

export function unreadableAt(snapshot: Snapshot, { kind, id }: Address): Unreadable | undefined {
  return snapshot.unreadable.find((record) => record.kind === kind && record.id === id);
}

/** What this phone's revisions count on from. It rises when the phone takes over from another. */
export function floorOf({ keys }: Snapshot): number {
  return Math.max(0, ...[...keys.values()].map(({ rev }) => rev));
}

/** It rises with every commit, so a board or a report needs no write of its own to be numbered. */
export function revisionOf(snapshot: Snapshot): number {
  return Math.min(floorOf(snapshot) + snapshot.phone.seq, Number.MAX_SAFE_INTEGER);
}

export function byName<Named extends { name: string }>(things: Iterable<Named>): Named[] {
  return [...things].sort((a, b) => a.name.localeCompare(b.name));
}

export function charactersOf(snapshot: Snapshot, kind: Character['kind']): Character[] {
  return byName([...snapshot.characters.values()].filter((one) => one.kind === kind));
}

export function activeCharacter(snapshot: Snapshot): Character | undefined {
  const chosen = snapshot.characters.get(snapshot.phone.character ?? '');
  return chosen ?? charactersOf(snapshot, 'player')[0];
}

/** A character that has none stored is fresh. */
export function conditionOf(snapshot: Snapshot, id: string): Records['conditions'] {
  return snapshot.conditions.get(id) ?? { id, state: FRESH };
}

/** As a data URL. */
export function portraitOf(snapshot: Snapshot, id: string): string | undefined {
  return snapshot.portraits.get(id)?.image;
}

export function openEncounter(snapshot: Snapshot): Encounter | undefined {
  return snapshot.encounters.get(snapshot.phone.fight ?? '');
}

/** A character outlives a lost table, and opens under its family's usual rules. */
export function tableFor(snapshot: Snapshot, id: string, family: Family): Records['tables'] {
  const table = snapshot.tables.get(id);
  const suits = table && familyOf(table) === family;
  return suits ? table : newTable(id, FAMILIES[family].usual);
}

export function tableOf(snapshot: Snapshot, character: Character): Records['tables'] {
  return tableFor(snapshot, character.tableId, character.sheet.family);
}

/** The table of the character in Play, or else of the open encounter. */
export function activeTable(snapshot: Snapshot): Table | undefined {
  const character = activeCharacter(snapshot);
  if (character) return tableOf(snapshot, character);
  return snapshot.tables.get(openEncounter(snapshot)?.tableId ?? '');
}

/** Every table that a screen may need the rules of. */
export function tablesInUse(snapshot: Snapshot): Table[] {
  const tables = new Set<Table>(snapshot.tables.values());
  for (const character of snapshot.characters.values()) {
    // One that has been spoilt in storage may have no sheet, and is about to be set aside.
    if (character.sheet?.family in FAMILIES) tables.add(tableOf(snapshot, character));
  }
  for (const { tableId } of snapshot.encounters.values()) {
    if (!snapshot.tables.has(tableId)) tables.add(tableFor(snapshot, tableId, 'cyberpunk'));
  }
  return [...tables];
}

/**
 * Another tab may have opened someone else, or another fight. This one stays with its own,
 * but follows to a board that was joined, as a scanned link opens in a new tab.
 */
export function withViewOf(own: Snapshot, stored: Snapshot): Snapshot {
  const character = stored.characters.get(own.phone.character ?? '');
  const encounter = stored.encounters.get(own.phone.fight ?? '');
  const phone = {
    ...stored.phone,
    ...(character && { character: character.id }),
    ...(encounter && encounter.stage !== 'ended' && { fight: encounter.id }),
  };
  return { ...stored, phone };
}
