import { beforeEach, expect, it } from 'vitest';
import { reportDifferences } from '../../../src/encounter/report-differences';
import { routesOf } from '../../../src/rules/cyberpunk/order/hex/movement';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { starters as fuzion } from '../../../src/rules/fuzion/sheet/starters';
import { hexName } from '../../../src/rules/map/hex-name';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import { rollOut, seedTheApp } from './fights';
import { newPhone, opened } from './phones';

const referee = await newPhone();
const player = await newPhone();
beforeEach(async () => {
  seedTheApp(1);
  await Promise.all([referee.wipe(), player.wipe()]);
});

async function joined(name = 'Vesper', order = 'segments') {
  const id = await referee.openSample('fnff3', order);
  if (order === 'hex') await referee.tap(referee.chooseMap(id, READY_MAPS[0]));
  const sheet = { ...starters.sample.sheet, notes: 'Sells out the team', money: 900 };
  const own = await player.createPlayer({ name, sheet });
  await player.openBoard(await referee.share('board', id));
  return { id, own };
}

const mark = (phone, actorId, box) =>
  phone.tap(phone.perform({ actorId, actionId: 'mark', values: { box } }));
const conditionOn = async (phone, id) => (await phone.sceneOf(id)).actor.condition;
const seated = async (id) => (await referee.refereed(id)).fight.fighters;
const report = async (id, choices) => referee.openReport(await player.share('report', id), choices);
const tallyOf = (id) =>
  player.look(async (reader) => player.readTally(reader, await reader.get('boards', id)));

it('gives a stand-in’s seat and initiative to the player, and keeps the stand-in', async () => {
  const { id, own } = await joined(' vesper');
  const [standIn] = await seated(id);
  await mark(player, own, 2);
  await report(id);

  const fighters = await seated(id);
  expect(fighters).toHaveLength(13);
  expect(fighters[0]).toMatchObject({
    id: own,
    kind: 'guest',
    condition: { wounds: { fnff3: { boxes: 2 } }, turn: standIn.condition.turn },
  });
  expect(await referee.get('characters', standIn.id)).toMatchObject({
    kind: 'player',
    sheet: standIn.sheet,
  });
});

it('seats a newcomer without their notes or money, as one undo', async () => {
  const { id, own } = await joined('Kit');
  const url = await player.share('report', id);
  expect(opened(url).report.sheet).toMatchObject({ notes: '', money: 0 });
  await referee.openReport(url);
  expect((await seated(id)).at(-1).id).toBe(own);

  await referee.undo();
  expect(await seated(id)).toHaveLength(13);
  expect(await referee.openReport(url)).toBe('newer');
});

it('replaces the tally, and only once', async () => {
  const { id, own } = await joined();
  await report(id);
  await mark(referee, own, 5);
  await mark(player, own, 3);
  const url = await player.share('report', id);

  const { report: sent } = opened(url);
  const view = await referee.look((reader) => referee.previewReport(reader, sent));
  expect(reportDifferences(view.encounter, view.fight, view, sent, view.suggested)).toEqual([
    { label: 'State', from: '−5 to rolls', to: '−3 to rolls' },
    { label: 'Damage', from: '5 of 10', to: '3 of 10' },
  ]);
  await referee.openReport(url);
  await mark(referee, own, 4);
  expect(await referee.openReport(url)).toBe('same');
  expect((await conditionOn(referee, own)).wounds.fnff3.boxes).toBe(4);
});

it('takes initiative from this turn, and not from an earlier one', async () => {
  const { id, own } = await joined();
  await player.tap(
    player.perform(rollOut(await player.sceneOf(own), 'initiative', {}, () => 3).attempt),
  );
  await report(id);
  expect((await conditionOn(referee, own)).turn).toEqual((await conditionOn(player, own)).turn);

  await referee.tap(referee.newTurn(id, 1));
  await report(id);
  expect((await conditionOn(referee, own)).turn.segments.total).toBeNull();
});

it('carries a move on the map to the referee, and then lets the board speak', async () => {
  const { id, own } = await joined('Vesper', 'hex');
  const scene = await player.sceneOf(own);
  const hex = [...routesOf(scene).keys()].at(-1);
  await player.tap(
    player.perform({ actorId: own, actionId: 'move', values: { to: hexName(scene.map, hex) } }),
  );
  await report(id);
  expect((await referee.get('encounters', id)).map.tokens[own].hex).toBe(hex);
  // They rolled no initiative on their own phone, so the one that they called out stands.
  expect((await conditionOn(referee, own)).turn.hex.initiative).not.toBeNull();

  await player.openBoard(await referee.share('board', id));
  expect((await player.get('boards', id)).own.token).toBeUndefined();
  expect((await player.sceneOf(own)).map.tokens[own].hex).toBe(hex);
});

it('keeps the sheet of the referee’s own character unless it is handed over', async () => {
  const id = await referee.openSample();
  const [{ id: own, sheet }] = await seated(id);
  await player.tap(player.takeCharacter(opened(await referee.share('character', own)).character));
  await player.tap(
    player.editCharacter(own, 'role', (one) => ({ ...one, sheet: { ...sheet, role: 'Fixer' } })),
  );
  await player.openBoard(await referee.share('board', id));

  await report(id);
  expect(await referee.get('characters', own)).toMatchObject({ kind: 'player', sheet });
  await report(id, { handsOver: true });
  expect(await referee.get('characters', own)).toMatchObject({
    kind: 'guest',
    sheet: { role: 'Fixer', gear: sheet.gear },
  });
});

it('does not seat a player who has left because an earlier report comes late', async () => {
  const { id } = await joined();
  await report(id);
  const late = await player.share('report', id);
  await player.tap(player.leave(id));
  await report(id);
  expect(await referee.openReport(late)).toBe('older');
  expect(await seated(id)).toHaveLength(12);
});

it('makes a restored player choose before reporting, and can give their wounds back', async () => {
  const { id, own } = await joined();
  const backup = await player.records();
  await mark(player, own, 4);
  await report(id);
  await player.restore(backup);
  await player.openBoard(await referee.share('board', id));

  expect((await conditionOn(player, own)).wounds).toEqual({});
  expect((await tallyOf(id)).isContested).toBe(true);
  await expect(player.share('report', id)).rejects.toThrow('newer report');
  await player.tap(player.takeTally(id));
  expect((await conditionOn(player, own)).wounds.fnff3.boxes).toBe(4);
  expect(await report(id)).toBe('newer');
});

it('breaks the stand-off where each phone takes the other’s links for old', async () => {
  const { id, own } = await joined();
  await report(id);
  await referee.plant('taken', { id: own, rev: 30, stamp: 0 });
  await player.plant('boards', { ...(await player.get('boards', id)), rev: 30 });
  expect(await player.openBoard(await referee.share('board', id))).toBe('older');
  expect(await report(id)).toBe('older');
  expect(await player.openBoard(await referee.share('board', id))).toBe('newer');
  expect(await report(id)).toBe('newer');
});

it('sends a report opened on another phone to the referee’s', async () => {
  const { id } = await joined();
  await expect(player.openReport(await player.share('report', id))).rejects.toThrow(
    'the phone that runs the fight',
  );
});

it('leaves a channeller’s traits and their notes out of a report', async () => {
  const id = await referee.openSample('quickDamage');
  const { sheet } = fuzion.sample;
  const channelling = { ...sheet.channelling, on: true, traits: { bonded: 'To the traitor' } };
  await player.createPlayer({ name: 'Kit', sheet: { ...sheet, channelling } }, 'quickDamage');
  await player.openBoard(await referee.share('board', id));
  const { report } = opened(await player.share('report', id));
  expect(report.sheet.channelling).toEqual({ ...channelling, traits: {} });
});
