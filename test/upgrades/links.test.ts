// The links of version 1 are frozen. If a change breaks this, mend the upgrade, never the file.
import { describe, expect, test } from 'vitest';
import { readLink } from '../../src/exchange/links/link';
import { previewCharacter } from '../../src/game/links/characters';
import { previewTable, rulesToCheck } from '../../src/game/links/tables';
import { write } from '../exchange/links/by-the-book';
import { fixture, format1, kept, keptBoard, phoneOn, withIds } from './support';

const FROZEN = fixture('links/version-1');
const stateOf = (state) => kept('conditions', { state }).state;

/** What each kind must still hold. */
const KEPT = {
  board: keptBoard,
  attack: ({ seen: _seen, ...attack }) => attack,
  table: (table) => kept('tables', table),
  character: (character) => ({
    ...kept('characters', character),
    table: kept('tables', character.table),
    condition: { state: stateOf(character.condition.state) },
  }),
  report: ({ board, left, condition, sheet, ...report }) => ({
    ...report,
    boardId: board.id,
    hasLeft: left,
    deeds: Object.keys(condition.turn).map(() => ({ doing: { place: condition.turn } })),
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
});
