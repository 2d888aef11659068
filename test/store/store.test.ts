import { IDBDatabase } from 'fake-indexeddb';
import { beforeEach, describe, expect, it, vi } from 'vitest';
import { situationOf } from '../../src/game/scenes';
import { activeCharacter, charactersOf } from '../../src/game/snapshot';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { newStamp } from '../../src/store/random';
import { newPhone } from '../support/phone';
import { failWrites } from './failing';

let phone;
let id = '';
beforeEach(async () => {
  phone = await newPhone();
  id = await phone.createPlayer(starters.sample);
});

const luckOn = (tab) => tab.sceneOf(id).actor.condition.luckSpent;
const rename = (tab, name) => tab.edit('characters', id, (stored) => ({ ...stored, name }));

describe('a command', () => {
  it('starts from the one before, so taps at the same moment all count', async () => {
    await Promise.all([1, 2, 3].map(() => phone.act(id, 'luck-spend')));
    expect(luckOn(phone)).toBe(3);
  });

  it('applies once however often it is tried, in any tab', async () => {
    const command = { ...phone.plan(id, 'luck-spend'), ...newStamp() };
    const other = await phone.anotherTab();
    await Promise.all([phone, phone, other].map(({ store }) => store.commit(command)));
    expect([luckOn(phone), luckOn(other)]).toEqual([1, 1]);
  });

  it('applies once where the connection is lost just after the write', async () => {
    const command = { ...phone.plan(id, 'luck-spend'), ...newStamp() };
    const mend = failWrites(phone, 'after');
    await expect(phone.store.commit(command)).rejects.toThrow('lost');
    mend();
    await phone.store.commit(command);
    expect(luckOn(phone)).toBe(1);
  });

  it.each(['phone', 'characters', 'log', 'steps', 'reversals'])(
    'is neither shown nor stored in part where the write to %s fails',
    async (store) => {
      const before = phone.snapshot;
      failWrites(phone, store);
      await expect(rename(phone, 'Dusk')).rejects.toThrow('Quota');
      expect(phone.snapshot).toBe(before);
      const reloaded = await phone.anotherTab();
      expect(reloaded.records()).toEqual(phone.records());
      expect(reloaded.snapshot.steps).toEqual(before.steps);
      expect([await phone.db.log.count(), await phone.db.reversals.count()]).toEqual([1, 1]);
    },
  );

  it('is one transaction, over only the stores that it touches', async () => {
    const opening = vi.spyOn(IDBDatabase.prototype, 'transaction');
    const tab = await phone.anotherTab();
    opening.mockClear();
    await tab.act(id, 'luck-spend');
    expect(opening.mock.calls.map(([stores, ...rest]) => [[...stores].sort(), ...rest])).toEqual([
      [['conditions', 'log', 'phone', 'reversals', 'steps'], 'readwrite', { durability: 'strict' }],
    ]);
  });

  it('is refused for a record that could not be read back', async () => {
    await expect(rename(phone, 'x'.repeat(81))).rejects.toThrow('“name” is longer than 80');
  });
});

describe('a tab', () => {
  it('keeps its snapshot while nothing has been written', async () => {
    const before = phone.snapshot;
    await phone.store.refresh();
    expect(phone.snapshot).toBe(before);
  });

  it('builds on another tab’s write that it had not heard of', async () => {
    await rename(await phone.anotherTab(), 'Dusk');
    await phone.edit('characters', id, (stored) => ({ ...stored, party: true }));
    expect(activeCharacter(phone.snapshot)).toMatchObject({ name: 'Dusk', party: true });
  });

  it('catches up before it refuses', async () => {
    const other = await phone.anotherTab();
    const newcomer = await other.createPlayer(starters.party[0]);
    await phone.tap({ type: 'deleteCharacter', id: newcomer });
    expect(charactersOf(phone.snapshot, 'player')).toHaveLength(1);
  });

  it('loads the rules that another tab has switched to', async () => {
    const other = await phone.anotherTab();
    const table = phone.sceneOf(id).table.id;
    await other.tap({ type: 'switchRules', id: table, damage: 'classic', order: 'plain' });
    await phone.store.refresh();
    expect(phone.sceneOf(id).damage).toBe(other.sceneOf(id).damage);
  });

  it('goes on reading and writing after a read has failed', async () => {
    await rename(await phone.anotherTab(), 'Dusk');
    vi.spyOn(phone.db, 'readSnapshot').mockRejectedValueOnce(new Error('Connection lost'));
    await expect(phone.store.refresh()).rejects.toThrow('lost');
    await phone.act(id, 'luck-spend');
    expect([activeCharacter(phone.snapshot).name, luckOn(phone)]).toEqual(['Dusk', 1]);
  });

  it('holds nothing once the browser has cleared the data', async () => {
    await Promise.all(phone.db.tables.map((table) => table.clear()));
    await phone.store.refresh();
    expect(activeCharacter(phone.snapshot)).toBeUndefined();
  });
});

describe('a damaged record', () => {
  it('is set aside and reported, and stays as it is', async () => {
    const damaged = { id: 'bad', kind: 'player', sheet: 7 };
    await phone.plant('characters', damaged);
    await phone.store.audit();
    await rename(await phone.anotherTab(), 'Dusk');
    await phone.act(id, 'luck-spend');
    expect(charactersOf(phone.snapshot, 'player').map(({ name }) => name)).toEqual(['Dusk']);
    expect(phone.snapshot.unreadable).toMatchObject([{ kind: 'characters', id: 'bad' }]);
    expect(await phone.db.table('characters').get('bad')).toEqual(damaged);
  });

  it('never shows a wounded character as unhurt', async () => {
    await phone.plant('conditions', { id, state: { wounds: 'many' } });
    await phone.store.audit();
    expect(situationOf(phone.snapshot, id)).toBeUndefined();
  });

  it('can be discarded, and brought back by Undo', async () => {
    const damaged = { id: 'bad', map: null };
    await phone.plant('maps', damaged);
    await phone.store.audit();
    await phone.tap({ type: 'discardUnreadable', kind: 'maps', id: 'bad' });
    expect([phone.snapshot.unreadable, await phone.db.table('maps').count()]).toEqual([[], 0]);
    await phone.undo();
    expect(phone.snapshot.unreadable).toMatchObject([{ raw: damaged }]);
    expect(await phone.db.table('maps').toArray()).toEqual([damaged]);
  });
});
