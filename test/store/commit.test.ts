import 'fake-indexeddb/auto';
import { describe, expect, it, vi } from 'vitest';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { createCharacter, deleteCharacter, editCharacter } from '../../src/store/characters';
import { commit, UNDO_DEPTH } from '../../src/store/commit';
import { log, rawTable, undoSteps } from '../../src/store/database';
import { latestEntries, redo, undo, undoLabels } from '../../src/store/history';
import { perform } from '../../src/store/perform';
import { read } from '../../src/store/reader';
import { remembered } from '../../src/store/remembered';
import { activeCharacter, readSituation } from '../../src/store/scenes';
import { everything, look, plant, tap } from '../support/store';

async function vesper() {
  await tap(createCharacter(starters.sample, 'fnff3'));
  return (await look(activeCharacter)).id;
}
const conditionOf = async (id) =>
  (await look((reader) => readSituation(reader, id))).scene.actor.condition;
const spendLuck = (actorId) => perform({ actorId, actionId: 'luck-spend' });
const rename = (id, name) => editCharacter(id, 'the name', (stored) => ({ ...stored, name }));

describe('a gesture', () => {
  it('works from stored state, so taps at the same moment all count', async () => {
    const id = await vesper();
    await Promise.all([1, 2, 3].map(() => tap(spendLuck(id))));
    expect((await conditionOf(id)).luckSpent).toBe(3);
  });

  it('applies once however often it is retried', async () => {
    const id = await vesper();
    await Promise.all([1, 2, 3].map(() => commit('one-tap', spendLuck(id))));
    expect((await conditionOf(id)).luckSpent).toBe(1);
  });

  it('writes nothing if its log entry cannot be written', async () => {
    const id = await vesper();
    const before = await everything();
    vi.spyOn(log, 'add').mockRejectedValueOnce(new Error('Disk full'));
    await expect(tap(spendLuck(id))).rejects.toThrow('Disk full');
    expect(await everything()).toEqual(before);
  });

  it('refuses a record that could not be read back', async () => {
    const id = await vesper();
    await expect(tap(rename(id, 'x'.repeat(81)))).rejects.toThrow('name');
  });

  it('refuses dice that no longer fit the fight', async () => {
    const actorId = await vesper();
    await expect(tap(perform({ actorId, actionId: 'attack', answers: [5, 5] }))).rejects.toThrow(
      'changed',
    );
  });

  it('remembers the weapon and range, but not the modifiers', async () => {
    const actorId = await vesper();
    const values = { weapon: 'smg', band: 'long', modifiers: ['aim1'] };
    await tap(perform({ actorId, actionId: 'attack', values, answers: [5] }));
    const attack = await look((reader) => remembered(reader, actorId, 'attack'));
    expect(attack).toMatchObject({ weapon: 'smg', 'fight:band': 'long' });
    expect(attack).not.toHaveProperty('modifiers');
  });
});

describe('undo', () => {
  it('is named, brings back a deleted character whole, and is a new revision', async () => {
    const id = await vesper();
    await tap(spendLuck(id));
    const before = await everything();
    await tap(deleteCharacter(id));
    expect(await undo('a')).toBe('Deleted Vesper');
    expect(await everything()).toEqual(before);
    expect((await look(activeCharacter)).rev).toBe(2);
    expect(await undoLabels()).toEqual({ undo: 'Vesper: Luck 5 of 6', redo: 'Deleted Vesper' });
  });

  it('takes a run of typing back in one step', async () => {
    const id = await vesper();
    for (const name of ['K', 'Ka', 'Kat']) await tap(rename(id, name));
    await undo('a');
    expect((await look(activeCharacter)).name).toBe('Vesper');
    await redo('b');
    expect((await look(activeCharacter)).name).toBe('Kat');
  });

  it('applies once when it is retried', async () => {
    const id = await vesper();
    await tap(spendLuck(id));
    await undo('same');
    await undo('same');
    expect((await undoLabels()).undo).toBe('Created Vesper');
  });

  it('loses its redo to a new gesture, while the log keeps both', async () => {
    const id = await vesper();
    await tap(spendLuck(id));
    await undo('a');
    await tap(rename(id, 'Kat'));
    expect(await redo('b')).toBeUndefined();
    expect((await latestEntries(9)).map(({ undone }) => undone)).toEqual([false, true, false]);
  });

  it('puts an adopted record back at its old revision', async () => {
    await vesper();
    const stored = await look(activeCharacter);
    await tap(async (draft) => {
      draft.adopt('characters', { ...stored, name: 'Theirs', rev: 40 });
      return { name: 'Took a link in' };
    });
    await undo('a');
    expect(await look(activeCharacter)).toEqual(stored);
  });

  it('drops steps past its depth', async () => {
    const id = await vesper();
    await log.bulkAdd(Array.from({ length: UNDO_DEPTH - 1 }, () => ({ name: 'Long ago' })));
    await tap(spendLuck(id));
    expect(await undoSteps.count()).toBe(1);
  });
});

describe('a damaged record', () => {
  it('is passed over and reported, and stays as it is', async () => {
    await vesper();
    const damaged = { id: 'bad', kind: 'player', sheet: 7 };
    await plant('characters', damaged);
    const { value, unreadable } = await read((reader) => reader.characters('player'));
    expect(value.map(({ name }) => name)).toEqual(['Vesper']);
    expect(unreadable).toMatchObject([{ kind: 'characters', id: 'bad' }]);
    expect(await rawTable('characters').get('bad')).toEqual(damaged);
  });

  it('never shows a wounded character as unhurt', async () => {
    const id = await vesper();
    await plant('conditions', { id, rev: 1, state: { wounds: 'many' } });
    expect(await look((reader) => readSituation(reader, id))).toBeUndefined();
  });
});
