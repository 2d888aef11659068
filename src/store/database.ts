import Dexie, { type Table } from 'dexie';
import { KINDS, type Kind } from '../exchange/records';
import type { Shot } from '../rules/action';
import type { Working } from '../rules/core/workings';

/** Raise it, with an upgrade and a fixture, whenever a stored shape or the list of kinds changes. */
const SCHEMA_VERSION = 1;

/** What a gesture says of itself. */
export interface Entry {
  /** Names the gesture, also on the Undo button. */
  name: string;
  who?: string | undefined;
  fighterId?: string | undefined;
  encounterId?: string | undefined;
  details?: string[] | undefined;
  workings?: Working[] | undefined;
  shot?: Shot | undefined;
}

export interface LogEntry extends Entry {
  seq: number;
  /** Unique to one tap, so that a retry applies once. */
  gesture: string;
  time: number;
  undone: boolean;
}

/** One record as it is on the other side of an undo step: undefined where it does not exist. */
export interface Swap {
  kind: Kind;
  id: string;
  other: unknown;
  /** The record came from a link or a backup, so its revisions are kept as they are. */
  adopted: boolean;
}

export interface UndoStep {
  /** That of its log entry. */
  seq: number;
  /** The tap that last made, undid or redid it. */
  gesture: string;
  label: string;
  /** A number, since IndexedDB does not index booleans. */
  undone: 0 | 1;
  run?: string | undefined;
  swaps: Swap[];
}

export const db = new Dexie('firefight', { chromeTransactionDurability: 'strict' });

// These serve live queries and hooks, which the app does not use, and slow every request.
for (const name of ['Cache', 'Observability', 'HooksMiddleware'])
  db.unuse({ stack: 'dbcore', name });
Dexie.debug = false;

db.version(SCHEMA_VERSION).stores({
  ...Object.fromEntries(KINDS.map((kind) => [kind, 'id'])),
  characters: 'id, kind',
  preferences: 'id',
  log: '++seq, encounterId',
  undo: 'seq, undone, gesture',
});

export const log: Table<LogEntry, number, Omit<LogEntry, 'seq'>> = db.table('log');
export const undoSteps: Table<UndoStep, number> = db.table('undo');

export type Shelf = Kind | 'preferences';

/** Unchecked: read through a `Reader`, and write through a gesture. */
export function rawTable(shelf: Shelf): Table<unknown, string> {
  return db.table(shelf);
}

/** Dexie opens a newer database without complaint, and stores its version times ten. */
export function isNewerThanThisApp(): boolean {
  return db.backendDB().version >= (SCHEMA_VERSION + 1) * 10;
}
