import { beforeEach, describe, expect, it } from 'vitest';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { newPhone, opened, startersFor } from './phones';

const first = await newPhone();
const second = await newPhone();
let id = '';
beforeEach(async () => {
  await Promise.all([first.wipe(), second.wipe()]);
  id = await first.createPlayer(starters.sample);
});

const mark = (phone, box) =>
  phone.tap(phone.perform({ actorId: id, actionId: 'mark', values: { box } }));
const from = async (phone) => opened(await phone.share('character', id)).character;
const on = (phone, shared) => phone.look((reader) => phone.previewCharacter(reader, shared));
const actorOn = async (phone) => (await phone.sceneOf(id)).actor;

describe('a character', () => {
  beforeEach(async () => {
    await mark(first, 1);
    await second.tap(second.takeCharacter(await from(first)));
  });

  it('arrives whole, with its wounds and its table, and is then no news', async () => {
    expect(await second.records()).toEqual(await first.records());
    expect((await on(second, await from(first))).standing).toBe('same');
  });

  it('shows what taking it would change, and undoes to the very same records', async () => {
    await mark(first, 2);
    const edit = ({ sheet, ...rest }) => ({
      ...rest,
      sheet: { ...sheet, stats: { ...sheet.stats, COOL: 3 }, armour: [] },
    });
    await first.tap(first.editCharacter(id, 'sheet', edit));
    const before = await second.records();
    expect((await on(second, await from(first))).differences).toEqual([
      { label: 'COOL', from: '8', to: '3' },
      { label: 'Armour', to: 'Armour jacket removed' },
      { label: 'State', from: '−1 to rolls', to: '−2 to rolls' },
      { label: 'Damage', from: '1 of 10', to: '2 of 10' },
    ]);
    await second.tap(second.takeCharacter(await from(first)));
    expect(await actorOn(second)).toEqual(await actorOn(first));
    await second.undo();
    expect(await second.records()).toEqual(before);
  });

  it('is old once this phone has kept its own, which then wins on the other', async () => {
    for (const box of [2, 3, 4]) await mark(first, box);
    await mark(second, 7);
    const theirs = await from(first);
    await second.tap(second.keepCharacter(theirs));
    await expect(second.tap(second.takeCharacter(theirs))).rejects.toThrow('is old');
    await first.tap(first.takeCharacter(await from(second)));
    expect((await actorOn(first)).condition.wounds.fnff3.boxes).toBe(7);
  });

  it('can be added as a copy beside the original', async () => {
    await second.tap(second.takeAsCopy(await from(first)));
    const stored = await second.look((reader) => reader.characters('player'));
    expect(stored.map(({ name }) => name)).toEqual(['Vesper', 'Vesper copy']);
  });
});

describe('a table', () => {
  async function withOwnChart(change) {
    const { sample } = await startersFor('descriptive');
    const own = await second.createPlayer(sample, 'descriptive');
    const { table, damage } = await first.sceneOf(await first.createPlayer(sample, 'descriptive'));
    const [chart] = damage.charts;
    const charts = { [chart.id]: change(chart.standIn) };
    await first.tap(first.editTable(table, 'Chart', (stored) => ({ ...stored, charts })));
    return { own, chart, table: opened(await first.share('table', table.id)).table };
  }

  it('brings its charts, and moves the character in Play to it', async () => {
    const { own, chart, table } = await withOwnChart((rows) => rows);
    const { differences } = await second.look((reader) => second.previewTable(reader, table));
    expect(differences).toMatchObject([{ label: chart.title, from: 'stand-in' }]);
    await second.tap(second.takeTable(table, own));
    expect((await second.sceneOf(own)).table).toEqual(table);
  });

  it('is refused whole for a chart that cannot be used', async () => {
    const { own, chart, table } = await withOwnChart(() => [{ nonsense: 1 }]);
    const before = await second.records();
    await expect(second.tap(second.takeTable(table, own))).rejects.toThrow(chart.title);
    expect(await second.records()).toEqual(before);
  });
});
