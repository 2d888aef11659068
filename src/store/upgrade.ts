// Rewrites a database of an earlier format, inside the one transaction that raises its version.
import Dexie, { type Transaction } from 'dexie';
import { UNDO_DEPTH } from '../game/log';
import { databaseFrom } from '../game/upgrades';

/** Dexie's own promises keep the transaction open where those of `await` may not. */
export function upgrade(transaction: Transaction, format: number, phoneKey: string): unknown {
  const table = (name: string): Dexie.Table => transaction.table(name);
  const rowsOf = (name: string): Promise<unknown[]> =>
    name === 'log' ? table(name).reverse().limit(UNDO_DEPTH).toArray() : table(name).toArray();
  const names = [...transaction.idbtrans.objectStoreNames].filter((name) => name !== '$meta');

  return Dexie.Promise.all(names.map(rowsOf)).then((lists) => {
    const stores = Object.fromEntries(names.map((name, index) => [name, lists[index] ?? []]));
    const { records, phone, steps, reversals } = databaseFrom(format, stores);
    const seqs = steps.map(({ seq }) => seq);
    return Dexie.Promise.all([
      ...[...records].map(([kind, list]) => table(kind).bulkPut(list)),
      table('phone').put(phone, phoneKey),
      table('steps').bulkPut(steps),
      table('reversals').bulkPut(reversals, seqs),
    ]);
  });
}
