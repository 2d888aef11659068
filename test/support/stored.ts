// A database as the browser holds it, read and built with none of the app's code.

/** Takes what `dumpDatabase` gives. It is also run inside a page, so it uses nothing outside itself. */
export async function buildDatabase({ version, stores }, factory = indexedDB) {
  const opening = factory.open('firefight', version);
  opening.onupgradeneeded = () => {
    for (const [name, { indexes, rows, keys, ...options }] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name, options);
      for (const index of indexes) store.createIndex(index, index);
      for (const [at, row] of rows.entries()) store.add(row, keys?.[at]);
    }
  };
  await new Promise((resolve) => opening.addEventListener('success', resolve));
  opening.result.close();
}

export async function dumpDatabase(factory = indexedDB) {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const db = await resultOf(factory.open('firefight'));
  const stores = {};
  for (const name of db.objectStoreNames) {
    const store = db.transaction(name).objectStore(name);
    const { keyPath, autoIncrement, indexNames } = store;
    const [rows, keys] = await Promise.all([store.getAll(), store.getAllKeys()].map(resultOf));
    const indexes = [...indexNames];
    stores[name] = { keyPath, autoIncrement, indexes, rows, ...(!keyPath && { keys }) };
  }
  db.close();
  return { version: db.version, stores };
}
