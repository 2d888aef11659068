// What one link of the chain must do. Nothing that it is given has been checked.

export type Fields = Record<string, unknown>;

/** Lists of records, by kind. */
export type RowsByStore = Record<string, unknown[]>;

/** From one format to the next. */
export interface Upgrade {
  /** Those of a backup. */
  records(shelves: RowsByStore): RowsByStore;
  /** Every store's rows. Of the log it needs only the entries that have an undo step. */
  database(stores: RowsByStore): RowsByStore;
  link(link: unknown): unknown;
}

/** What is too spoilt to upgrade is left as it is, for its check to say what is wrong. */
export function orAsItIs<Old>(raw: unknown, upgrade: (old: Old) => unknown): unknown {
  try {
    return upgrade(raw as Old);
  } catch {
    return raw;
  }
}
