// The one chain from any released format to today's, for databases, backups and links alike.
import { checkRecord } from '../check';
import type { Step, Version } from '../log';
import { KINDS, type Kind } from '../records';
import type { Phone } from '../snapshot';
import { upgradeDatabase } from './to-2/database';
import { upgradeLink } from './to-2/links';
import { upgradeRecords } from './to-2/records';
import type { RowsByStore, Upgrade } from './upgrade';

/** The first takes format 1 to 2, and the last ends at `FORMAT`. */
const CHAIN: Upgrade[] = [
  { records: upgradeRecords, database: upgradeDatabase, link: upgradeLink },
];

export function recordsFrom(format: number, shelves: RowsByStore): RowsByStore {
  return CHAIN.slice(format - 1).reduce((old, { records }) => records(old), shelves);
}

export function linkFrom(format: number, content: unknown): unknown {
  return CHAIN.slice(format - 1).reduce((old, { link }) => link(old), content);
}

export interface Upgraded {
  records: Map<Kind, unknown[]>;
  phone: Phone;
  steps: Step[];
  /** One for each step. */
  reversals: Version[][];
}

/** A record that fails its check comes out just as it went in. */
export function databaseFrom(format: number, stores: RowsByStore): Upgraded {
  const next = CHAIN.slice(format - 1).reduce((old, { database }) => database(old), stores);
  const idOf = (raw: unknown): string => (raw as { id: string }).id;
  const checked = (kind: Kind): unknown[] => {
    const stored = new Map(stores[kind]?.map((raw) => [idOf(raw), raw]));
    return (next[kind] ?? []).map((raw) => {
      const result = checkRecord(kind, raw);
      return result.ok ? result.value : (stored.get(idOf(raw)) ?? raw);
    });
  };
  return {
    records: new Map(KINDS.map((kind) => [kind, checked(kind)])),
    phone: next.phone?.[0] as Phone,
    steps: next.steps as Step[],
    reversals: next.reversals as Version[][],
  };
}
