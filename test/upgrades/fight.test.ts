// A fight that was under way in format 1 goes on, on two upgraded phones.
import { beforeEach, expect, test } from 'vitest';
import { takenAtOnce } from '../../src/exchange/links/link';
import { seatOf } from '../../src/game/encounter';
import { opened, shareBoard, shareReport, take } from '../exchange/links/by-link';
import { write } from '../exchange/links/by-the-book';
import { fixture, format1, phoneOn } from './support';

const FROZEN = fixture('links/version-1');
const old = (kind) => FROZEN[`${kind}, fnff3 in hex`].holds[kind];
const [board, report] = [old('board'), old('report')];
const { table, condition, attacks: _attacks, ...character } = old('character');
const { id } = character;

const PLACE = { hex: { ...report.condition.turn.hex, initiative: 14, posture: 'kneeling' } };
const state = { ...report.condition, turn: PLACE, wounds: { fnff3: { boxes: 1, stunned: false } } };
const [START, MOVED] = Object.values(board.map.tokens);
const sheetOn = (kind) => ({ ...character, kind, tableId: board.table.id, party: true });
const tables = [{ ...table, ...board.table }];

let referee;
let player;
beforeEach(async () => {
  const map = { ...board.map, tokens: { [id]: START } };
  const fight = { id: board.id, rev: 3, tableId: board.table.id, name: board.name, map };
  const seats = [{ id, hidden: false, due: false }];
  referee = await phoneOn(
    format1({
      tables,
      characters: [sheetOn('guest')],
      conditions: [{ id, rev: 1, state: { ...report.condition, turn: {} } }],
      encounters: [{ ...fight, stage: 'fighting', clock: { turn: 1 }, seats }],
      sent: [{ id: board.id, rev: board.rev, stamp: 7 }],
      taken: [{ id, rev: 1, stamp: 7 }],
      preferences: [{ id: 'fight', value: board.id }],
    }),
  );
  player = await phoneOn(
    format1({
      tables,
      characters: [sheetOn('player')],
      conditions: [{ id, rev: 2, state }],
      boards: [{ ...board, own: { characterId: id, left: false, token: MOVED } }],
      sent: [{ id, rev: 1, stamp: 7 }],
      preferences: [
        { id: 'fight', value: board.id },
        { id: 'character', value: id },
      ],
    }),
  );
});

function expectTheTurnOn(phone) {
  const { actor, map } = phone.sceneOf(id);
  expect(actor.place).toEqual(PLACE);
  expect(actor.condition.wounds).toEqual(state.wounds);
  expect(map.tokens[id]).toEqual(MOVED);
}

test('the player keeps their turn and their move, and a report takes both to the referee', async () => {
  expectTheTurnOn(player);
  await take(referee, await shareReport(player));
  expectTheTurnOn(referee);

  await take(player, await shareBoard(referee, board.id));
  expectTheTurnOn(player);
  expect([...player.snapshot.deeds.values()]).toMatchObject([{ verdict: 'done' }]);
  expect(takenAtOnce(referee.snapshot, opened(await shareReport(player)))).toBeDefined();
});

test('a signed board that comes first takes the place of the old one, and loses nothing', async () => {
  const before = player.contents();
  await take(player, await shareBoard(referee, board.id));
  expect([...player.snapshot.boards.keys()]).toEqual([...referee.snapshot.hosts.keys()]);
  expectTheTurnOn(player);
  await take(referee, await shareReport(player));
  expectTheTurnOn(referee);

  await player.undo();
  expect(player.contents().filter((record) => !record.private)).toEqual(before);
});

const oldReport = (change) =>
  write({ kind: 'report', report: { ...report, condition: state, token: MOVED, ...change } }, 1);

test('a report of version 1 waits for a tap, and is taken once', async () => {
  const url = oldReport({ rev: 2 });
  expect(takenAtOnce(referee.snapshot, opened(url))).toBeUndefined();
  expect(opened(url).report.deeds).toEqual(opened(url).report.deeds);
  await take(referee, url);
  expectTheTurnOn(referee);
  await expect(take(referee, url)).rejects.toThrow('already been taken');
  await expect(take(referee, oldReport({ rev: 1 }))).rejects.toThrow('is old');
});

test('one from an earlier turn brings the wounds, and not the turn', async () => {
  await referee.tap({ type: 'newTurn', id: board.id, turn: 1 });
  const { place } = referee.sceneOf(id).actor;
  await take(referee, oldReport({ rev: 2 }));
  const { actor, map } = referee.sceneOf(id);
  expect([actor.place, map.tokens[id], actor.condition.wounds]).toEqual([
    place,
    START,
    state.wounds,
  ]);
});

test('one that says goodbye frees the seat', async () => {
  await take(referee, oldReport({ rev: 2 }));
  await take(referee, oldReport({ rev: 3, left: true }));
  expect(seatOf(referee.snapshot.encounters.get(board.id), id)).toBeUndefined();
});

test('a board of version 1 waits for a tap, and an earlier one is old', async () => {
  const oldBoard = (change) => write({ kind: 'board', board: { ...board, ...change } }, 1);
  const url = oldBoard({ rev: 5, turn: 2 });
  expect(takenAtOnce(player.snapshot, opened(url))).toBeUndefined();
  await take(player, url);
  expect(player.sceneOf(id)).toMatchObject({ clock: { turn: 2 }, actor: { place: {} } });
  await expect(take(player, oldBoard({ rev: 4 }))).rejects.toThrow('is old');
});
