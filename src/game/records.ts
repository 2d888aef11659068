// Every kind of stored record. The snapshot, the database and backups are all made from this list.
import type { InferOutput } from 'valibot';
import type { SCHEMAS } from './schemas';

/** Of the database, backups and links. A change to a released shape raises it: see `upgrades/`. */
export const FORMAT = 2;

export type Kind = keyof typeof SCHEMAS;
export type Records = { [K in Kind]: InferOutput<(typeof SCHEMAS)[K]> };

/** A record with its kind. */
export type Filed = { [K in Kind]: { kind: K; record: Records[K] } }[Kind];

export interface Address {
  kind: Kind;
  id: string;
}

/** What more than one phone can hold and change knows its history. */
const HAS_HISTORY: Record<Kind, boolean> = {
  tables: true,
  characters: true,
  conditions: true,
  portraits: true,
  encounters: true,
  loneSeats: true,
  maps: true,
  keys: false,
  hosts: false,
  guests: false,
  incoming: false,
  answers: false,
  boards: false,
  deeds: false,
  attacks: false,
  armoury: false,
  habits: false,
};

export const KINDS = Object.keys(HAS_HISTORY) as Kind[];

/** All that is stored under a character's id, and goes with it. */
export const OF_CHARACTER: Kind[] = [
  'characters',
  'conditions',
  'portraits',
  'loneSeats',
  'habits',
];

export function hasHistory(kind: Kind): boolean {
  return HAS_HISTORY[kind];
}

export function keyOf({ kind, id }: Address): string {
  return `${kind}/${id}`;
}
