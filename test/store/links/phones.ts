// Several phones in one test, each with the real store over a database of its own.
import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { IDBFactory } from 'fake-indexeddb';
import { vi } from 'vitest';
import { readLink, urlOf } from '../../../src/exchange/links/link';
import { KINDS } from '../../../src/exchange/records';
import { STARTERS } from '../../../src/rules/library';
import { DAMAGE_RULES } from '../../../src/rules/registry';

/** 40 characters, which is what the limits on a link's length allow for. */
export const BASE = 'https://referee.example.org/firefight/a/';

export const EVERY_TABLE = Object.entries(DAMAGE_RULES).flatMap(([damage, { orders }]) =>
  orders.map((order) => [damage, order]),
);

export async function startersFor(damage) {
  return (await STARTERS[DAMAGE_RULES[damage].family]()).starters;
}

export async function newPhone() {
  vi.resetModules();
  Dexie.dependencies.indexedDB = new IDBFactory();
  const store = {};
  const modules = import.meta.glob('../../../src/store/**/*.ts');
  for (const load of Object.values(modules)) Object.assign(store, await load());

  const tap = (gesture) => store.commit(store.newId(), gesture);
  const look = async (query) => (await store.read(query)).value;
  const { db } = store;
  return {
    ...store,
    tap,
    look,
    undo: () => store.undo(store.newId()),
    get: (kind, id) => look((reader) => reader.get(kind, id)),
    sceneOf: async (id) => (await look((reader) => store.readSituation(reader, id))).scene,
    refereed: (id) => look((reader) => store.readRefereed(reader, id)),
    wipe: () => Promise.all(db.tables.map((table) => table.clear())),
    records: () => Promise.all(KINDS.map((kind) => db.table(kind).toArray())),

    /** Stores records just as they are, past the rules and the undo stack. */
    plant: (kind, ...records) => store.writeOnce(store.newId(), () => store.write(kind, records)),

    async restore(backup) {
      await Promise.all([...KINDS, 'undo'].map((kind) => db.table(kind).clear()));
      await db.table('preferences').delete('stamp');
      for (const [index, kind] of KINDS.entries()) await this.plant(kind, ...backup[index]);
    },

    /** The text of a link, as it would be sent. */
    async share(kind, id) {
      return urlOf(BASE, (await store.send(kind, `${id}`)).payload);
    },

    async createPlayer(starter, damage = 'fnff3') {
      await tap(store.createCharacter(starter, damage));
      return (await look(store.activeCharacter)).id;
    },

    /** Resolves to the encounter's id. */
    async openSample(damage = 'fnff3', order = DAMAGE_RULES[damage].orders[0]) {
      const table = { id: store.newId(), rev: 0, name: 'Our table', damage, order };
      await tap(store.editTable({ ...table, options: {}, charts: {} }, 'Rules', (same) => same));
      await tap(store.sampleFight(await startersFor(damage), damage));
      return (await look(store.openEncounter)).id;
    },

    /** Accepts a board as its preview suggests, and resolves to how it stood. */
    async openBoard(url) {
      const { board } = opened(url);
      const { standing, likeliestId } = await look((reader) => store.previewJoin(reader, board));
      if (standing !== 'older') await tap(store.join(board, likeliestId));
      return standing;
    },

    async openReport(url, choices = {}) {
      const { report } = opened(url);
      const { standing, suggested } = await look((reader) => store.previewReport(reader, report));
      if (standing === 'newer') await tap(store.takeReport(report, { ...suggested, ...choices }));
      if (standing === 'older') await tap(store.answerOldReport(report));
      return standing;
    },
  };
}

export function opened(url) {
  const reading = readLink(url);
  if (!reading.ok) throw new Error(reading.message);
  return reading.link;
}
