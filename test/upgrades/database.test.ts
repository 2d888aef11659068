// The fixture of format 1 is frozen. If a change breaks this, mend the upgrade, never the file.
import { describe, expect, test } from 'vitest';
import { LISTS, stepToUndo } from '../../src/game/log';
import { activeCharacter } from '../../src/game/snapshot';
import { dashboardOf } from '../../src/rules/common/dashboard';
import { dumpDatabase } from '../support/stored';
import { fixture, format1, kept, keptKinds, kindNow, phoneOn } from './support';

const FROZEN = fixture('database/version-1');
const rowsOf = (name) => FROZEN.stores[name].rows;
const KINDS = Object.keys(FROZEN.stores).filter((name) => !/log|undo|preferences/.test(name));
const VESPER = 'c4ZwvL35';

describe('the frozen database of format 1', () => {
  test.each(keptKinds(KINDS))('opens its %s whole', async (kind) => {
    const { snapshot } = await phoneOn(FROZEN);
    expect(snapshot.unreadable).toEqual([]);
    expect(snapshot[kindNow(kind)].size).toBeGreaterThan(0);
    expect([...snapshot[kindNow(kind)].values()]).toMatchObject(
      rowsOf(kind).map((row) => kept(kind, row)),
    );
  });

  test('keeps its preferences and its log, and no store that is no longer used', async () => {
    const phone = await phoneOn(FROZEN);
    expect(phone.snapshot.phone).toMatchObject({ character: VESPER, fight: 'X99HbdLq' });
    expect(phone.snapshot.habits.get(VESPER).actions.attack.weapon).toBe('heavy-pistol');
    await phone.edit('characters', VESPER, (old) => ({ ...old, name: 'Later' }));
    const { stores } = await dumpDatabase(phone.indexedDB);
    expect(stores.log.rows).toMatchObject([...rowsOf('log'), { name: 'Edited' }]);
    expect(Object.keys(stores).filter((name) => /undo|preferences|sent|taken/.test(name))).toEqual(
      [],
    );
  });

  test('keeps everyone’s place in the fight', async () => {
    const { snapshot } = await phoneOn(FROZEN);
    const turnOf = (id) => rowsOf('conditions').find((row) => row.id === id).state.turn;
    const { seats } = snapshot.encounters.get('X99HbdLq');
    expect(seats[0].place).toEqual({ segments: { total: 22, spent: [] } });
    for (const { id, place } of seats) expect(place).toEqual(turnOf(id));
    expect(snapshot.loneSeats.get('DBwQHcY0').place).toEqual(turnOf('DBwQHcY0'));
  });

  test('can redo what was undone, undo back to an empty phone, and redo it all', async () => {
    const phone = await phoneOn(FROZEN);
    const state = () => {
      const { status, luck, weapons } = dashboardOf(phone.sceneOf(VESPER));
      return [status.label, luck.left, weapons[0].summary.match(/\d+ of \d+/)[0]];
    };
    expect(state()).toEqual(['−2 to rolls', 6, '7 of 8']);
    await phone.redo(VESPER);
    expect(state()).toEqual(['−2 to rolls', 5, '7 of 8']);
    for (const _step of ['Luck', 'boxes', 'shot']) await phone.undo(VESPER);
    expect(state()).toEqual(['Unhurt', 6, '8 of 8']);

    await phone.undo(LISTS.characters);
    expect(phone.snapshot.characters.has(VESPER)).toBe(false);
    await phone.undo(LISTS.files);
    expect(phone.contents().filter((record) => !record.actions)).toEqual([]);
    for (const _step of rowsOf('undo')) await phone.redo();
    expect(state()).toEqual(['−2 to rolls', 5, '7 of 8']);
    expect(phone.sceneOf('1pyGdLw0').actor.place.segments.total).toBe(22);
  });
});

describe('a place in the turn', () => {
  const [character] = rowsOf('characters');
  const { id } = character;
  const [board] = rowsOf('boards');
  const rolled = (total) => ({ segments: { total, spent: [] } });
  const condition = (turn, more) => ({
    id,
    rev: 1,
    state: { wounds: {}, turn, defending: false, luckSpent: 0, roundsFired: {}, wear: {}, ...more },
  });
  const encounter = (name, stage) => ({
    ...rowsOf('encounters')[0],
    id: name,
    stage,
    seats: [{ id, hidden: false, due: false }],
  });
  const joined = (name, left) => ({ ...board, id: name, own: { characterId: id, left } });
  const open = (rows) =>
    phoneOn(format1({ tables: rowsOf('tables'), characters: [character], ...rows }));
  const placesIn = ({ encounters, deeds, loneSeats }) =>
    Object.fromEntries([
      ...[...encounters.values()].map((one) => [one.id, one.seats[0].place]),
      ...[...deeds.values()].map((one) => [one.boardId, one.doing.place]),
      ...[...loneSeats.values()].map((one) => ['alone', one.place]),
    ]);

  test('goes to every fight that is under way, with full defence', async () => {
    const { snapshot } = await open({
      conditions: [condition(rolled(12), { defending: true })],
      encounters: [encounter('a', 'fighting'), encounter('b', 'fighting'), encounter('c', 'ended')],
      boards: [joined('d', false), joined('e', true)],
    });
    const place = { ...rolled(12), defending: true };
    expect(placesIn(snapshot)).toEqual({ a: place, b: place, c: {}, d: place });
  });

  test('that is spoilt takes no encounter down', async () => {
    const { snapshot } = await open({
      conditions: [condition({ segments: 'scrambled' })],
      encounters: [encounter('a', 'fighting')],
    });
    expect(placesIn(snapshot)).toEqual({ a: {} });
  });

  test('on a board is a deed, which undo and redo move and never withdraw', async () => {
    const swaps = (other) => [{ kind: 'conditions', id, other, adopted: false }];
    const steps = [condition({}), condition(rolled(9))].map((other, at) => ({
      seq: at + 1,
      gesture: `g${at}`,
      undone: 0,
      swaps: swaps(other),
      label: 'Step',
    }));
    const phone = await open({
      conditions: [condition(rolled(15))],
      boards: [joined('d', false)],
      log: steps.map(({ seq, gesture }) => ({ seq, gesture, fighterId: id, name: 'Step' })),
      undo: steps,
    });
    for (const [move, places] of [
      ['undo', { d: rolled(9) }],
      ['undo', {}],
      ['redo', { d: rolled(9) }],
      ['redo', { d: rolled(15) }],
    ]) {
      await phone[move](id);
      expect(placesIn(phone.snapshot)).toEqual(places);
    }
  });

  test('follows undo and redo from seat to seat', async () => {
    const swap = (kind, other) => ({ kind, id: other.id, other, adopted: false });
    const steps = [
      [{ fighterId: id }, 0, [{ kind: 'conditions', id, adopted: false }]],
      [
        { encounterId: 'a' },
        0,
        [swap('encounters', encounter('a', 'preparing')), swap('conditions', condition(rolled(9)))],
      ],
      [{ encounterId: 'a' }, 0, [swap('conditions', condition({}))]],
      [{ fighterId: id, encounterId: 'a' }, 1, [swap('conditions', condition(rolled(17)))]],
    ].map(([entry, undone, swaps], at) => ({
      entry,
      undone,
      swaps,
      seq: at + 1,
      gesture: `g${at}`,
    }));
    const phone = await open({
      conditions: [condition(rolled(15))],
      encounters: [encounter('a', 'fighting')],
      log: steps.map(({ entry, seq, gesture }) => ({ ...entry, seq, gesture, name: 'Step' })),
      undo: steps.map(({ entry: _, ...step }) => ({ ...step, label: 'Step' })),
    });
    // The referee's steps are not on the character's Undo.
    expect(stepToUndo(phone.snapshot.steps, id).seq).toBe(1);

    const states = [
      { a: {} },
      { a: {}, alone: rolled(9) },
      { a: {} },
      { a: rolled(15) },
      { a: rolled(17) },
    ];
    for (const at of [2, 1, 0]) {
      await phone.undo(at > 0 ? 'a' : id);
      expect(placesIn(phone.snapshot)).toEqual(states[at]);
    }
    for (const state of states.slice(1)) {
      await phone.redo();
      expect(placesIn(phone.snapshot)).toEqual(state);
    }
    expect(Object.keys(phone.snapshot.encounters.get('a').history)).toHaveLength(2);
  });
});

test('what could not be read is carried over as it is, and the rest opens', async () => {
  const spoilt = {
    characters: { id: 'rook', rev: 4, name: 'Rook', sheet: 'scrambled' },
    conditions: { id: 'rook', rev: 1, state: null },
    encounters: { id: 'lost', rev: 2, stage: 'fighting', seats: 7 },
    boards: { id: 'torn', own: 'scrambled' },
  };
  const database = structuredClone(FROZEN);
  for (const [kind, row] of Object.entries(spoilt)) database.stores[kind].rows.push(row);
  database.stores.undo.rows[0].swaps = 'scrambled';
  database.stores.preferences.rows.push({ id: 'backedUp', value: 1_700_000_000_000 });

  const { snapshot } = await phoneOn(database);
  expect(Object.fromEntries(snapshot.unreadable.map(({ kind, raw }) => [kind, raw]))).toEqual(
    spoilt,
  );
  expect(activeCharacter(snapshot).name).toBe('Vesper');
  expect(snapshot.steps).toHaveLength(4);
  expect(snapshot.phone.backedUp).toBe(1_700_000_000_000);
});
