// Every kind of stored record. The snapshot, the database and backups are all made from this list.
import * as v from 'valibot';
import { ValuesSchema } from '../rules/core/form';
import { Count, Id } from '../rules/core/schema';
import { BattlefieldSchema } from '../rules/map/battlefield';
import { ArmouryItemSchema } from './armoury';
import { CharacterSchema, StoredConditionSchema, StoredTableSchema } from './character';
import { type Checked, check } from './check';
import { EncounterSchema, LoneSeatSchema } from './encounter';
import { HistorySchema } from './history';
import { JoinedBoardSchema } from './links/board';

/** Of the database, backups and links. A change to a released shape raises it: see `upgrades/`. */
export const FORMAT = 2;

/** What more than one phone can hold and change. Each copy knows its history. */
const COPIED = {
  tables: StoredTableSchema,
  characters: CharacterSchema,
  conditions: StoredConditionSchema,
  encounters: EncounterSchema,
  loneSeats: LoneSeatSchema,
  maps: v.object({ id: Id, history: HistorySchema, map: BattlefieldSchema }),
};

/** Tells one state of a link from another: `stamp` is a checksum of its content, where known. */
const LinkVersionSchema = v.object({ id: Id, rev: Count, stamp: v.optional(Count) });

const SCHEMAS = {
  ...COPIED,
  boards: JoinedBoardSchema,
  /** The latest board of each encounter, and report of each character, to leave this phone. */
  sent: LinkVersionSchema,
  /** The latest report of each character that this phone took in. */
  taken: LinkVersionSchema,
  /** The sent attacks that were resolved. `rev` counts them, for each target. */
  attacks: v.object({ id: Id, rev: Count, targetId: Id }),
  armoury: ArmouryItemSchema,
  /** Under a fighter's id: the settings that were last chosen for each action. */
  habits: v.object({ id: Id, actions: v.record(v.string(), ValuesSchema) }),
};

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: v.InferOutput<(typeof SCHEMAS)[K]> };

/** A record with its kind. */
export type Filed = { [K in Kind]: { kind: K; record: Records[K] } }[Kind];

export interface Address {
  kind: Kind;
  id: string;
}

export const KINDS = Object.keys(SCHEMAS) as Kind[];

/** All that is stored under a character's id, and goes with it. */
export const OF_CHARACTER: Kind[] = ['characters', 'conditions', 'loneSeats', 'habits'];

export function hasHistory(kind: Kind): boolean {
  return kind in COPIED;
}

export function keyOf({ kind, id }: Address): string {
  return `${kind}/${id}`;
}

export function checkRecord<K extends Kind>(kind: K, raw: unknown): Checked<Records[K]> {
  return check(SCHEMAS[kind] as v.GenericSchema, raw) as Checked<Records[K]>;
}
