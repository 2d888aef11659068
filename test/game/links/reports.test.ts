import { beforeEach, expect, it } from 'vitest';
import { reportDifferences } from '../../../src/game/links/report-differences';
import { previewReport } from '../../../src/game/links/reports';
import { routesOf } from '../../../src/rules/cyberpunk/order/hex/movement';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { starters as fuzion } from '../../../src/rules/fuzion/sheet/starters';
import { hexName } from '../../../src/rules/map/grid';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import { rollOut, seedTheApp } from './fights';
import { linkedPhone, opened } from './linked';

let referee;
let player;
beforeEach(async () => {
  seedTheApp(1);
  [referee, player] = [await linkedPhone(), await linkedPhone()];
});

async function joined(name = 'Vesper', order = 'segments') {
  const id = await referee.openSample('fnff3', order);
  if (order === 'hex')
    await referee.tap({ type: 'chooseMap', encounterId: id, map: READY_MAPS[0] });
  const sheet = { ...starters.sample.sheet, notes: 'Sells out the team', money: 900 };
  const own = await player.createPlayer({ name, sheet });
  await player.openBoard(await referee.share('board', id));
  return { id, own };
}

const mark = (phone, actorId, box) => phone.act(actorId, 'mark', { box });
const actorOn = (phone, id) => phone.sceneOf(id).actor;
const seated = (id) => referee.refereed(id).fight.fighters;
const report = async (id, choices) => referee.openReport(await player.share('report', id), choices);

it('gives a stand-in’s seat and initiative to the player, and keeps the stand-in', async () => {
  const { id, own } = await joined(' vesper');
  const [standIn] = seated(id);
  await mark(player, own, 2);
  await report(id);

  const fighters = seated(id);
  expect(fighters).toHaveLength(13);
  expect(fighters[0]).toMatchObject({
    id: own,
    kind: 'guest',
    condition: { wounds: { fnff3: { boxes: 2 } } },
    place: standIn.place,
  });
  expect(referee.snapshot.characters.get(standIn.id)).toMatchObject({
    kind: 'player',
    sheet: standIn.sheet,
  });
});

it('seats a newcomer without their notes or money, as one undo', async () => {
  const { id, own } = await joined('Kit');
  const url = await player.share('report', id);
  for (const secret of ['notes', 'gear', 'money'])
    expect(opened(url).report.sheet).not.toHaveProperty(secret);
  await referee.openReport(url);
  expect(seated(id).at(-1).id).toBe(own);

  await referee.undo();
  expect(seated(id)).toHaveLength(13);
  expect(await referee.openReport(url)).toBe('newer');
});

it('replaces the tally, and only once', async () => {
  const { id, own } = await joined();
  await report(id);
  await mark(referee, own, 5);
  await mark(player, own, 3);
  const url = await player.share('report', id);

  const { report: sent } = opened(url);
  const view = previewReport(referee.snapshot, sent);
  expect(reportDifferences(view.encounter, view.fight, view, sent, view.suggested)).toEqual([
    { label: 'State', from: '−5 to rolls', to: '−3 to rolls' },
    { label: 'Damage', from: '5 of 10', to: '3 of 10' },
  ]);
  await referee.openReport(url);
  await mark(referee, own, 4);
  expect(await referee.openReport(url)).toBe('same');
  expect(actorOn(referee, own).condition.wounds.fnff3.boxes).toBe(4);
});

it('takes initiative from this turn, and not from an earlier one', async () => {
  const { id, own } = await joined();
  await player.tap(rollOut(player.sceneOf(own), 'initiative', {}, () => 3).attempt);
  await report(id);
  expect(actorOn(referee, own).place).toEqual(actorOn(player, own).place);

  await referee.tap({ type: 'newTurn', id, turn: 1 });
  await report(id);
  expect(actorOn(referee, own).place.segments.total).toBeNull();
});

it('carries a move on the map to the referee, and then lets the board speak', async () => {
  const { id, own } = await joined('Vesper', 'hex');
  const scene = player.sceneOf(own);
  const hex = [...routesOf(scene).keys()].at(-1);
  await player.act(own, 'move', { to: hexName(scene.map, hex) });
  await report(id);
  expect(referee.snapshot.encounters.get(id).map.tokens[own].hex).toBe(hex);
  // They rolled no initiative on their own phone, so the one that they called out stands.
  expect(actorOn(referee, own).place.hex.initiative).not.toBeNull();

  await player.openBoard(await referee.share('board', id));
  expect(player.snapshot.boards.get(id).own.token).toBeUndefined();
  expect(player.sceneOf(own).map.tokens[own].hex).toBe(hex);
});

it('keeps the sheet of the referee’s own character unless it is handed over', async () => {
  const id = await referee.openSample();
  const [{ id: own, sheet }] = seated(id);
  await player.takeCharacter(opened(await referee.share('character', own)).character);
  await player.edit('characters', own, (one) => ({ ...one, sheet: { ...sheet, role: 'Fixer' } }));
  await player.openBoard(await referee.share('board', id));

  await report(id);
  expect(referee.snapshot.characters.get(own)).toMatchObject({ kind: 'player', sheet });
  await report(id, { handsOver: true });
  expect(referee.snapshot.characters.get(own)).toMatchObject({
    kind: 'guest',
    sheet: { role: 'Fixer', gear: sheet.gear },
  });
});

it('does not seat a player who has left because an earlier report comes late', async () => {
  const { id } = await joined();
  await report(id);
  const late = await player.share('report', id);
  await player.tap({ type: 'leave', id });
  await report(id);
  expect(await referee.openReport(late)).toBe('older');
  expect(seated(id)).toHaveLength(12);
});

it('makes a restored player choose before reporting, and can give their wounds back', async () => {
  const { id, own } = await joined();
  const backup = player.snapshot;
  await mark(player, own, 4);
  await report(id);
  await player.goBackTo(backup);
  await player.openBoard(await referee.share('board', id));

  expect(actorOn(player, own).condition.wounds).toEqual({});
  expect(player.tally(id).isContested).toBe(true);
  await expect(player.share('report', id)).rejects.toThrow('newer report');
  await player.tap({ type: 'takeTally', boardId: id });
  expect(actorOn(player, own).condition.wounds.fnff3.boxes).toBe(4);
  expect(await report(id)).toBe('newer');
});

it('breaks the stand-off where each phone takes the other’s links for old', async () => {
  const { id, own } = await joined();
  await report(id);
  await referee.plant('taken', { id: own, rev: 30, stamp: 0 });
  await player.plant('boards', { ...player.snapshot.boards.get(id), rev: 30 });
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
  expect(report.sheet.channelling).toEqual({ ...channelling, traits: undefined });
});
