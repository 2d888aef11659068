// The links of version 1 are frozen. If a change breaks this, mend the upgrade, never the file.
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/exchange/links/link';
import { boardLink } from '../../src/exchange/links/send';
import { previewCharacter } from '../../src/game/links/characters';
import { previewJoin } from '../../src/game/links/join';
import { previewOwnBoard } from '../../src/game/links/own-board';
import { previewReport } from '../../src/game/links/reports';
import { previewTable, rulesToCheck } from '../../src/game/links/tables';
import { write } from '../exchange/links/by-the-book';
import { fixture, format1, kept, phoneOn, withIds } from './support';

const FROZEN = fixture('links/version-1');
const stateOf = (state) => kept('conditions', { state }).state;

/** What each kind must still hold. */
const KEPT = {
  board: (board) => board,
  attack: (attack) => attack,
  table: (table) => kept('tables', table),
  character: (character) => ({
    ...kept('characters', character),
    table: kept('tables', character.table),
    condition: { state: stateOf(character.condition.state) },
  }),
  report: ({ board: { stamp: _stamp, ...board }, condition, sheet, ...report }) => ({
    ...report,
    board,
    place: condition.turn,
    condition: stateOf(condition),
    sheet: { stats: sheet.stats, skills: sheet.skills, weapons: sheet.weapons },
  }),
};

test.each(Object.entries(FROZEN))('the frozen link of a %s still opens', (_, { url, holds }) => {
  const { kind } = holds;
  expect(readLink(url).link).toMatchObject({ kind, [kind]: KEPT[kind](withIds(holds[kind])) });
});

describe.each(['fnff3 in hex', 'descriptive in pool'])('an upgraded phone under %s', (rules) => {
  const old = (kind) => FROZEN[`${kind}, ${rules}`].holds[kind];
  const opened = (kind, change) =>
    readLink(write({ kind, [kind]: { ...old(kind), ...change } }, 1)).link[kind];
  const { table, condition, attacks: _attacks, ...character } = old('character');
  const { id } = character;
  const own = {
    tables: [table],
    characters: [{ ...character, tableId: table.id, party: true }],
    conditions: [{ id, ...condition }],
  };

  test('knows its own character and table, and calls them old only after an edit', async () => {
    const phone = await phoneOn(format1(own));
    await phone.store.loadRules(rulesToCheck(table));
    const standings = (change) => [
      previewCharacter(phone.snapshot, opened('character', change)).standing,
      previewTable(phone.snapshot, opened('table', change)).standing,
    ];
    expect(standings()).toEqual(['same', 'same']);
    expect(standings({ rev: 1, name: 'Other' })).toEqual(['diverged', 'diverged']);

    await phone.edit('characters', id, (mine) => ({ ...mine, name: 'Later' }));
    await phone.edit('tables', table.id, (mine) => ({ ...mine, name: 'Later' }));
    expect(standings()).toEqual(['older', 'older']);
    expect(standings({ rev: 1, name: 'Other' })).toEqual(['diverged', 'diverged']);
  });

  test('knows the board that it has joined', async () => {
    const boards = [{ ...old('board'), own: { characterId: id, left: false } }];
    const { snapshot } = await phoneOn(format1({ ...own, boards }));
    expect(previewJoin(snapshot, opened('board')).standing).toBe('same');
  });

  test('as referee, knows its last board and the report that it took in', async () => {
    const { board } = old('report');
    const seats = [{ id, hidden: false, due: false }];
    const fight = { id: board.id, rev: 3, tableId: table.id, name: 'Fight', stage: 'fighting' };
    const phone = await phoneOn(
      format1({
        ...own,
        encounters: [{ ...fight, clock: { turn: 1 }, seats }],
        sent: [{ id: board.id, rev: board.rev, stamp: board.stamp }],
        taken: [{ id, rev: old('report').rev, stamp: 1 }],
      }),
    );
    const { snapshot } = phone;
    expect(previewOwnBoard(snapshot, opened('board')).standing).toBe('same');
    expect(previewOwnBoard(snapshot, opened('board', { rev: 2 })).standing).toBe('newer');
    expect(previewReport(snapshot, opened('report'))).toMatchObject({
      standing: 'same',
      hasLaterBoard: false,
    });
    expect(previewReport(snapshot, opened('report', { rev: 2 })).standing).toBe('newer');
    expect(readLink(`#/l/${boardLink(snapshot, board.id).payload}`).link.board.rev).toBe(2);
  });
});
