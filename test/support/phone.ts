// A phone for tests: the real store, over a database of its own.

import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { wholePhone } from '../../src/exchange/backup/contents';
import { readBackupText, writeBackup } from '../../src/exchange/backup/format';
import { attemptOf } from '../../src/game/attempt';
import { compare } from '../../src/game/bundles';
import { stepToRedo, stepToUndo } from '../../src/game/log';
import { patchesBetween } from '../../src/game/patch';
import { KINDS } from '../../src/game/records';
import { Refusal } from '../../src/game/refusal';
import { refereed, situationOf } from '../../src/game/scenes';
import { activeCharacter } from '../../src/game/snapshot';
import { findAction } from '../../src/rules/common/dashboard';
import { DAMAGE_RULES, startersFor } from '../../src/rules/registry';
import { Database } from '../../src/store/database';
import { newStamp } from '../../src/store/random';
import { Store } from '../../src/store/store';

export const EVERY_TABLE = Object.entries(DAMAGE_RULES).flatMap(([damage, { orders }]) =>
  orders.map((order) => [damage, order]),
);

export { startersFor };

export async function newPhone(indexedDB = new IDBFactory()) {
  const phone = new Phone(new Store(new Database({ indexedDB, IDBKeyRange })), indexedDB);
  await phone.store.refresh();
  return phone;
}

export class Phone {
  constructor(store, indexedDB) {
    this.indexedDB = indexedDB;
    this.db = store.db;
    this.store = store;
  }

  get snapshot() {
    return this.store.snapshot;
  }

  /** Also what this tab sees after a reload. */
  anotherTab() {
    return newPhone(this.indexedDB);
  }

  /** Resolves to the log entry, if there is one. A refusal is thrown. */
  async tap(intent) {
    const answer = await this.store.commit({ ...intent, ...newStamp() });
    if (answer instanceof Refusal) throw answer;
    return answer.entry;
  }

  /** Every record, by kind and in the order of their ids. */
  records() {
    const byId = (a, b) => (a.id < b.id ? -1 : 1);
    const lists = KINDS.map((kind) => [kind, [...this.snapshot[kind].values()].sort(byId)]);
    return Object.fromEntries(lists);
  }

  /** The same, without the histories that an undo adds to. */
  contents() {
    const records = Object.values(this.records()).flat();
    return records.map(({ history: _, ...record }) => record);
  }

  /** Stores records just as they are, however damaged, and reads them as a start would. */
  async plant(kind, ...records) {
    await this.db.table(kind).bulkPut(records);
    this.store = new Store(this.db);
    await this.store.refresh();
  }

  refereed(id) {
    return refereed(this.snapshot, id);
  }

  sceneOf(id) {
    return situationOf(this.snapshot, id).scene;
  }

  /** The command for an action, as it is planned now. */
  plan(actorId, actionId, values, answers) {
    const scene = this.sceneOf(actorId);
    return { type: 'perform', ...attemptOf(scene, findAction(scene, actionId), values, answers) };
  }

  act(actorId, actionId, values, answers) {
    return this.tap(this.plan(actorId, actionId, values, answers));
  }

  edit(kind, id, change, more = {}) {
    const record = this.snapshot[kind].get(id);
    const patches = patchesBetween(record, change(record));
    return this.tap({ type: 'edit', kind, id, name: 'Edited', patches, ...more });
  }

  async undo(owner) {
    await this.tap(await this.store.reversing(stepToUndo(this.snapshot.steps, owner)));
  }

  async redo(owner) {
    await this.tap(await this.store.reversing(stepToRedo(this.snapshot.steps, owner)));
  }

  /** The text of a backup file, without the log. */
  backup() {
    return writeBackup(wholePhone(this.snapshot), 0).text;
  }

  /** Takes the file's copy of all that differs. */
  restore(text) {
    const backup = readBackupText(text);
    const answers = compare(backup, this.snapshot).map(({ key }) => [key, 'theirs']);
    return this.tap({ type: 'restore', backup, answers: Object.fromEntries(answers) });
  }

  /** Resolves to the character's id. */
  async createPlayer(starter, damage = 'fnff3') {
    await this.tap({ type: 'createCharacter', starter, damage });
    return activeCharacter(this.snapshot).id;
  }

  /** Resolves to the id of an empty encounter under these rules. */
  async createEncounter(damage = 'fnff3', order = DAMAGE_RULES[damage].orders[0]) {
    const { encounterId } = await this.tap({ type: 'createEncounter', damage });
    const { tableId } = this.snapshot.encounters.get(encounterId);
    await this.tap({ type: 'switchRules', id: tableId, damage, order });
    return encounterId;
  }

  /** Resolves to the encounter's id. */
  async openSample(damage = 'fnff3', order = DAMAGE_RULES[damage].orders[0]) {
    await this.tap({ type: 'deleteEncounter', id: await this.createEncounter(damage, order) });
    const starters = await startersFor(damage);
    return (await this.tap({ type: 'sampleFight', starters, damage })).encounterId;
  }
}
