import { IDBObjectStore } from 'fake-indexeddb';

/** By connection to the database: the store that has no room. */
const full = new Map();

const { put } = IDBObjectStore.prototype;
IDBObjectStore.prototype.put = function (...written) {
  const isFull = [...full].some(
    ([db, store]) => store === this.name && db.backendDB() === this.transaction.db,
  );
  if (isFull) throw new DOMException('Quota exceeded', 'QuotaExceededError');
  return put.apply(this, written);
};

/**
 * Makes a tab's writes fail until the returned function is called: at one store, in the middle of
 * the transaction, or `after` it has been committed.
 */
export function failWrites({ db }, where = 'phone') {
  if (where !== 'after') {
    full.set(db, where);
    return () => full.delete(db);
  }
  const { write } = db;
  db.write = async (...written) => {
    if (await write.apply(db, written)) throw new Error('Connection lost');
    return false;
  };
  return () => delete db.write;
}
