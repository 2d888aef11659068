import { beforeEach, expect, it, vi } from 'vitest';
import { Refusal } from '../../src/game/refusal';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { Outbox } from '../../src/store/outbox';
import { newStamp } from '../../src/store/random';
import { newPhone } from '../support/phone';
import { failWrites } from './failing';

let phone;
let outbox;
let id = '';
beforeEach(async () => {
  phone = await newPhone();
  id = await phone.createPlayer(starters.sample);
  outbox = new Outbox(phone.store, () => {});
});

const send = (intent, answer) => outbox.send({ ...intent, ...newStamp() }, answer);
const edit = (patch, typing) => ({
  type: 'edit',
  kind: 'characters',
  id,
  name: 'Edited',
  patches: [patch],
  typing,
});
const type = (field, value) => send(edit({ path: ['sheet', field], value }, field));
const raiseBody = () => send(edit({ path: ['sheet', 'stats', 'BODY'], by: 1 }));
const stored = async () => (await phone.anotherTab()).sceneOf(id).actor;

it('keeps Notes and then Role while storage is full, and stores both at one Retry', async () => {
  const mend = failWrites(phone);
  for (const text of ['O', 'Ow', 'Owes']) await type('notes', text);
  await type('role', 'Fixer');
  expect(outbox.waiting.map(({ patches }) => patches[0].value)).toEqual(['Owes', 'Fixer']);
  expect(String(outbox.failure.error)).toContain('Quota');

  mend();
  await outbox.retry();
  expect([outbox.waiting, outbox.failure]).toEqual([[], undefined]);
  expect((await stored()).sheet).toMatchObject({ notes: 'Owes', role: 'Fixer' });
});

it('counts each tap of a stepper, and a tap that seemed to do nothing once', async () => {
  const mend = failWrites(phone);
  for (const _ of [1, 2, 3]) {
    await raiseBody();
    await send(phone.plan(id, 'luck-spend'));
    await send({ type: 'createEncounter', damage: 'fnff3' });
  }
  mend();
  await outbox.retry();
  const { sheet, condition } = await stored();
  expect(sheet.stats.BODY).toBe(starters.sample.sheet.stats.BODY + 3);
  expect([condition.luckSpent, phone.snapshot.encounters.size]).toEqual([1, 1]);
});

it('counts a repeated tap once where the first was stored after all', async () => {
  const mend = failWrites(phone, 'after');
  await send(phone.plan(id, 'luck-spend'));
  mend();
  await send(phone.plan(id, 'luck-spend'));
  expect([(await stored()).condition.luckSpent, outbox.waiting]).toEqual([1, []]);
});

it.each([
  ['one screen', 'first', ['5 boxes marked']],
  ['two screens', 'second', ['5 boxes marked', '2 boxes marked']],
])('stores what failed twice on %s as the player meant it', async (_, opening, logged) => {
  const mend = failWrites(phone);
  await send({ ...phone.plan(id, 'heal', { boxes: 2 }), opening: 'first' });
  await send({ ...phone.plan(id, 'heal', { boxes: 5 }), opening });
  mend();
  await outbox.retry();
  const names = (await phone.db.latestEntries(9)).map(({ name }) => name);
  expect(names).toEqual([...logged, 'Created Vesper']);
});

it('counts every tap while storage is only slow', async () => {
  await Promise.all([1, 2, 3].map(() => send(phone.plan(id, 'luck-spend'))));
  expect((await stored()).condition.luckSpent).toBe(3);
});

it('keeps edits in their order, and lets other commands pass', async () => {
  failWrites(phone, 'characters');
  const tableId = phone.sceneOf(id).table.id;
  await type('notes', 'Owes');
  await send({ ...edit({ path: ['name'], value: 'Ours' }), kind: 'tables', id: tableId });
  await send(phone.plan(id, 'luck-spend'));
  expect(outbox.waiting.map(({ kind }) => kind)).toEqual(['characters', 'tables']);
  expect((await stored()).condition.luckSpent).toBe(1);
  expect(outbox.failure).toBeDefined();
});

it('answers once, when the command is stored, and says when a second try failed', async () => {
  const mend = failWrites(phone);
  const answer = vi.fn();
  await send(phone.plan(id, 'luck-spend'), answer);
  expect(outbox.failure.isRepeated).toBe(false);
  await outbox.retry();
  expect([outbox.failure.isRepeated, answer.mock.calls]).toEqual([true, []]);
  mend();
  await Promise.all([outbox.retry(), outbox.retry()]);
  expect(answer.mock.calls).toMatchObject([[{ entry: { name: 'Luck 5 of 6' } }]]);
});

it('passes a refusal on, and keeps nothing for Retry', async () => {
  const answer = vi.fn();
  await send({ type: 'deleteCharacter', id: 'nobody' }, answer);
  expect(answer).toHaveBeenCalledExactlyOnceWith(expect.any(Refusal));
  expect([outbox.waiting, outbox.failure]).toEqual([[], undefined]);
});

it('stores nothing that was discarded', async () => {
  const mend = failWrites(phone);
  await type('notes', 'Owes');
  outbox.discard();
  mend();
  await outbox.retry();
  expect((await stored()).sheet.notes).toBe(starters.sample.sheet.notes);
  expect(outbox.failure).toBeUndefined();
});

it('goes on after a screen has thrown at its answer', async () => {
  const broken = send(phone.plan(id, 'luck-spend'), () => {
    throw new Error('A fault in a screen');
  });
  await expect(broken).rejects.toThrow('A fault in a screen');
  await type('notes', 'Owes');
  expect((await stored()).sheet.notes).toBe('Owes');
});
