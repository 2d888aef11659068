import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { createCharacter, editCharacter } from '../../src/store/characters';
import { log } from '../../src/store/database';
import { activeCharacter } from '../../src/store/scenes';
import { emptyDatabase, look, tap } from '../support/store';

const rename = (id, name) => editCharacter(id, name, (character) => ({ ...character, name }));

async function rememberedSample() {
  await tap(createCharacter(starters.sample, 'fnff3'));
  return look(activeCharacter);
}

test('a record is not fetched again while nothing has been written', async () => {
  const sample = await rememberedSample();
  expect(await look(activeCharacter)).toBe(sample);
});

test('another tab’s write is seen, and built on', async () => {
  const { id } = await rememberedSample();
  vi.resetModules();
  const otherTab = await import('../../src/store/commit');
  await otherTab.commit('theirs', rename(id, 'Dusk'));

  await tap(editCharacter(id, 'party', (character) => ({ ...character, party: true })));
  expect(await look(activeCharacter)).toMatchObject({ name: 'Dusk', party: true });
});

test('a write that fails part way is not remembered', async () => {
  const { id } = await rememberedSample();
  vi.spyOn(log, 'add').mockRejectedValueOnce(new Error('Full'));
  await expect(tap(rename(id, 'Dusk'))).rejects.toThrow('Full');
  expect((await look(activeCharacter)).name).toBe('Vesper');
});

test('nothing outlives the browser’s clearing of the data', async () => {
  await rememberedSample();
  await emptyDatabase();
  expect(await look(activeCharacter)).toBeUndefined();
});
