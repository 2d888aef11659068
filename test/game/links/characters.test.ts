import { beforeEach, describe, expect, it } from 'vitest';
import { previewCharacter } from '../../../src/game/links/characters';
import { previewTable } from '../../../src/game/links/tables';
import { charactersOf } from '../../../src/game/snapshot';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { startersFor } from '../../support/phone';
import { linkedPhone } from './linked';

let first;
let second;
let id = '';
beforeEach(async () => {
  [first, second] = [await linkedPhone(), await linkedPhone()];
  id = await first.createPlayer(starters.sample);
});

const mark = (phone, box) => phone.act(id, 'mark', { box });
const from = (phone) => phone.sendCharacter(id);
const on = (phone, shared) => previewCharacter(phone.snapshot, shared);
const keep = (phone, character, takesTable = false) =>
  phone.tap({ type: 'keepCharacter', character, takesTable });
const named = (name) => (record) => ({ ...record, name });
const actorOn = (phone) => phone.sceneOf(id).actor;

describe('a character', () => {
  beforeEach(async () => {
    await mark(first, 1);
    await second.takeCharacter(from(first));
  });

  it('arrives whole, with its wounds and its table, and is then no news', async () => {
    expect(second.records()).toEqual({ ...first.records(), habits: [] });
    expect(on(second, from(first)).standing).toBe('same');
  });

  it('shows what taking it would change, and undoes to the very same records', async () => {
    await mark(first, 2);
    const edit = ({ sheet, ...rest }) => ({
      ...rest,
      sheet: { ...sheet, stats: { ...sheet.stats, COOL: 3 }, armour: [] },
    });
    await first.edit('characters', id, edit);
    const before = second.records();
    expect(on(second, from(first)).differences).toEqual([
      { label: 'COOL', from: '8', to: '3' },
      { label: 'Armour', to: 'Armour jacket removed' },
      { label: 'State', from: '−1 to rolls', to: '−2 to rolls' },
      { label: 'Damage', from: '1 of 10', to: '2 of 10' },
    ]);
    await second.takeCharacter(from(first));
    expect(actorOn(second)).toEqual(actorOn(first));
    await second.undo();
    expect(second.records()).toEqual(before);
  });

  it('is old once this phone has kept its own, which then wins on the other', async () => {
    for (const box of [2, 3, 4]) await mark(first, box);
    await mark(second, 7);
    const theirs = from(first);
    await keep(second, theirs);
    await expect(second.takeCharacter(theirs)).rejects.toThrow('is old');
    await first.takeCharacter(from(second));
    expect(actorOn(first).condition.wounds.fnff3.boxes).toBe(7);
  });

  it('is changed on both, whichever phone made more edits', async () => {
    for (const box of [2, 3, 4]) await mark(first, box);
    await mark(second, 7);
    expect(on(second, from(first)).standing).toBe('diverged');
    expect(on(first, from(second)).standing).toBe('diverged');
  });

  it('is changed on both where one changed the sheet and the other the wounds', async () => {
    await first.edit('characters', id, named('Kat'));
    await mark(second, 7);
    expect(on(second, from(first)).standing).toBe('diverged');
    expect(on(first, from(second)).standing).toBe('diverged');
  });

  it('is newer after a round trip by a third phone, and then old on its way back', async () => {
    const original = from(first);
    const third = await linkedPhone();
    await mark(second, 2);
    await third.takeCharacter(from(second));
    await third.edit('characters', id, named('Kat'));
    expect(on(first, from(third)).standing).toBe('newer');
    expect(on(third, original).standing).toBe('older');
  });

  it.each([
    ['Keep mine', keep],
    ['Take theirs', (phone, theirs) => phone.takeCharacter(theirs)],
  ])('asks again once %s is undone', async (_, answer) => {
    await mark(first, 2);
    await mark(second, 7);
    const [theirs, before] = [from(first), second.records()];
    await answer(second, theirs);
    await second.undo(id);
    expect(second.records()).toEqual(before);
    expect(on(second, theirs).standing).toBe('diverged');
  });

  it('is settled by Keep mine even where the two histories are the same', async () => {
    const theirs = { ...from(first), name: 'Kat' };
    expect(on(second, theirs).standing).toBe('diverged');
    await keep(second, theirs);
    expect(on(second, theirs).standing).toBe('older');
  });

  it('is news once it has moved to another table, which comes with it', async () => {
    await first.tap({ type: 'moveToTable', id });
    const theirs = from(first);
    expect(on(second, theirs).standing).toBe('newer');
    await second.takeCharacter(theirs);
    expect(second.sceneOf(id).table).toEqual(first.sceneOf(id).table);
  });

  describe('whose table has changed its rules', () => {
    const switchTo = (phone, damage, order) =>
      phone.tap({ type: 'switchRules', id: phone.sceneOf(id).table.id, damage, order });
    beforeEach(() => switchTo(first, 'classic', 'plain'));

    it('says so, though the character itself is no news', async () => {
      const { standing, tableNews } = on(second, from(first));
      expect([standing, tableNews.standing]).toEqual(['same', 'newer']);
      expect(tableNews.differences).toContainEqual({
        label: 'Damage rules',
        from: 'FNFF the Third',
        to: 'Classic FNFF',
      });
    });

    it.each([
      [true, 'classic'],
      [false, 'fnff3'],
    ])('takes them or not, as the player answers: %s', async (takesTable, damage) => {
      await mark(first, 2);
      await second.takeCharacter(from(first), { takesTable });
      expect(second.sceneOf(id).table.damage).toBe(damage);
    });

    it('can give the rules alone, which is no change to the character', async () => {
      await keep(await second.anotherTab(), from(first), true);
      await second.store.refresh();
      expect(second.sceneOf(id).table.damage).toBe('classic');
      await mark(first, 2);
      expect(on(second, from(first)).standing).toBe('newer');
    });

    it('knows when they were changed on both', async () => {
      await switchTo(second, 'fnff3', 'hex');
      expect(on(second, from(first)).tableNews.standing).toBe('diverged');
    });
  });

  it('can be added as a copy beside the original', async () => {
    await second.takeCharacter(from(first), { asCopy: true });
    const stored = charactersOf(second.snapshot, 'player');
    expect(stored.map(({ name }) => name)).toEqual(['Vesper', 'Vesper copy']);
  });
});

describe('a table', () => {
  async function withOwnChart(change) {
    const { sample } = await startersFor('descriptive');
    const own = await second.createPlayer(sample, 'descriptive');
    const { table, damage } = first.sceneOf(await first.createPlayer(sample, 'descriptive'));
    const [chart] = damage.charts;
    const charts = { [chart.id]: change(chart.standIn) };
    await first.edit('tables', table.id, (stored) => ({ ...stored, charts }));
    return { own, chart, table: first.sendTable(table.id) };
  }

  it('brings its charts, and moves the character in Play to it', async () => {
    const { own, chart, table } = await withOwnChart((rows) => rows);
    const { differences } = previewTable(second.snapshot, table);
    expect(differences).toMatchObject([{ label: chart.title, from: 'stand-in' }]);
    await second.tap({ type: 'takeTable', table, moverId: own });
    expect(second.sceneOf(own).table).toEqual(table);
  });

  it('brings a changed chart in a character’s link too', async () => {
    const { chart, table } = await withOwnChart((rows) => rows);
    id = first.snapshot.phone.character;
    await second.takeCharacter(from(first));
    expect(second.sceneOf(id).table.charts).toEqual({ [chart.id]: chart.standIn });

    await first.edit('tables', table.id, (stored) => ({ ...stored, charts: {} }));
    const theirs = from(first);
    expect(on(second, theirs).tableNews.differences).toMatchObject([{ to: 'stand-in' }]);
    await keep(second, theirs, true);
    expect(second.sceneOf(id).table.charts).toEqual({});
  });

  it('is changed on both until one phone keeps its own, which then wins', async () => {
    const { table } = await withOwnChart((rows) => rows);
    const linkOf = (phone) => phone.sendTable(table.id);
    await second.tap({ type: 'takeTable', table });
    for (const name of ['A', 'B', 'C']) await first.edit('tables', table.id, named(name));
    await second.edit('tables', table.id, named('Ours'));
    const theirs = linkOf(first);
    expect(previewTable(second.snapshot, theirs).standing).toBe('diverged');

    await second.tap({ type: 'keepTable', table: theirs });
    expect(previewTable(second.snapshot, theirs).standing).toBe('older');
    expect(previewTable(first.snapshot, linkOf(second)).standing).toBe('newer');
  });

  it('is refused whole for a chart that cannot be used', async () => {
    const { own, chart, table } = await withOwnChart(() => [{ nonsense: 1 }]);
    const before = second.records();
    await expect(second.tap({ type: 'takeTable', table, moverId: own })).rejects.toThrow(
      chart.title,
    );
    expect(second.records()).toEqual(before);
  });
});
