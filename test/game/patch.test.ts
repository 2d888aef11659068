import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { asSteps, patched, patchesBetween } from '../../src/game/patch';
import { starters } from '../../src/rules/cyberpunk/sheet/starters';
import { newPhone } from '../support/phone';
import { SEEDED } from '../support/seeded';

const row = (id, level = 0) => ({ id, level });

it('makes the edited record from the old one, even by way of JSON', () => {
  const ids = fc.constantFrom('a', 'b', 'c', '2', '10');
  const rows = fc.uniqueArray(fc.record({ id: ids, level: fc.nat(2) }), {
    selector: ({ id }) => id,
  });
  const part = fc.oneof(fc.nat(2), fc.constant(null), fc.array(ids, { maxLength: 2 }), rows);
  const fields = (value) =>
    fc.dictionary(fc.constantFrom('x', 'y'), value, { noNullPrototype: true });
  const record = fields(fc.oneof(part, fields(part)));
  const property = fc.property(record, record, (before, after) => {
    const untouched = structuredClone(before);
    const patches = JSON.parse(JSON.stringify(patchesBetween(before, after)));
    expect(patched(before, patches)).toEqual(after);
    expect(patched(before, asSteps(patches, before))).toEqual(after);
    expect(before).toEqual(untouched);
  });
  fc.assert(property, { ...SEEDED, numRuns: SEEDED.numRuns * 10 });
});

it('holds only what was changed, and finds a row by its id', () => {
  const before = { name: 'Kat', skills: [row('a'), row('b')] };
  const patches = patchesBetween(before, { name: 'Kat', skills: [row('a'), row('b', 5)] });
  expect(patches).toEqual([{ path: ['skills', 'b', 'level'], value: 5 }]);
});

describe('on a record that has changed elsewhere', () => {
  const before = { skills: [row('a'), row('b')] };
  const meeting = (mine, theirs) =>
    patched({ skills: theirs }, patchesBetween(before, { skills: mine })).skills;

  it.each([
    ['a change follows its row', [row('a'), row('b', 5)], [row('b')], [row('b', 5)]],
    ['a removal takes no other row', [row('b')], [row('b')], [row('b')]],
    ['both new rows stay', [...before.skills, row('c')], [row('d')], [row('d'), row('c')]],
    [
      'a new order puts their new row last',
      [row('b'), row('a')],
      [row('c'), row('a'), row('b')],
      [row('b'), row('a'), row('c')],
    ],
  ])('%s', (_, mine, theirs, both) => {
    expect(meeting(mine, theirs)).toEqual(both);
  });

  it('a change to a row that is gone is refused', () => {
    expect(() => meeting([row('a', 5), row('b')], [row('b')])).toThrow('has been removed since');
  });
});

describe('a stepper', () => {
  it('counts from wherever the number stands, and a jump does not', () => {
    const before = { up: 3, down: 3, jump: 3 };
    const patches = asSteps(patchesBetween(before, { up: 4, down: 2, jump: 9 }), before);
    expect(patched({ up: 7, down: 7, jump: 7 }, patches)).toEqual({ up: 8, down: 6, jump: 9 });
  });

  it('adds ten for five taps on Raise BODY in each of two tabs', async () => {
    const phone = await newPhone();
    const id = await phone.createPlayer({ name: 'Kat', sheet: starters.blank });
    const raise = (tab) => {
      const before = tab.snapshot.characters.get(id);
      const after = structuredClone(before);
      after.sheet.stats.BODY++;
      const patches = asSteps(patchesBetween(before, after), before);
      return tab.tap({ type: 'edit', kind: 'characters', id, name: 'Edited BODY', patches });
    };
    const tabs = [phone, await phone.anotherTab()];
    await Promise.all([1, 2, 3, 4, 5].flatMap(() => tabs.map(raise)));
    await phone.store.refresh();
    expect(phone.sceneOf(id).actor.sheet.stats.BODY).toBe(starters.blank.stats.BODY + 10);
  });
});
