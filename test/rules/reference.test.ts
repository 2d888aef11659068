// The rules reference says what this table plays.

import { expect, test } from 'vitest';
import { LEVEL_CHART } from '../../src/rules/fuzion/damage/descriptive/charts';
import { DAMAGE_CHART } from '../../src/rules/fuzion/damage/tranzfuzion/chart';
import { DAMAGE_RULES, loadRules, newTable, rulesOf, TURN_ORDERS } from '../../src/rules/registry';

const TABLES = Object.entries(DAMAGE_RULES).flatMap(([damage, { orders }]) =>
  orders.map((order) => ({ ...newTable('table', damage), order })),
);

async function topicsOf(table) {
  const guides = [await DAMAGE_RULES[table.damage].guide(), await TURN_ORDERS[table.order].guide()];
  return guides.flatMap(({ guide }) => guide.topics(table));
}

const textOf = async (table) => JSON.stringify(await topicsOf(table));

test.each(TABLES)('under $damage and $order, each choice reads differently', async (table) => {
  const { damage, order } = rulesOf(await loadRules([table]), table);
  for (const { id, choices } of [...damage.options, ...order.options]) {
    const texts = await Promise.all(
      choices.map((choice) => textOf({ ...table, options: { [id]: choice.id } })),
    );
    expect(new Set(texts).size, id).toBe(choices.length);
  }
});

test('a d10 table is told of no 3d6 but the location’s, and of a defence of 5', async () => {
  const options = { dice: 'd10', locations: 'none' };
  const text = await textOf({ ...newTable('table', 'descriptive'), order: 'pool', options });
  expect(text).not.toContain('3d6');
  expect(text).toContain('DEX + 5.');
});

test('a table’s own Damage Chart is printed as it was entered', async () => {
  const rows = [
    { from: null, to: 20, hits: 0 },
    { from: 21, to: 90, hits: 7, threshold: 9, penalty: 2 },
    { from: 91, to: null, hits: 50, bleeding: 3, fatal: 1 },
  ];
  const table = { ...newTable('table', 'tranzfuzion'), charts: { [DAMAGE_CHART.id]: rows } };
  const topic = (await topicsOf(table)).find(({ title }) => title.includes('Damage Chart'));
  expect(topic.table.slice(1)).toEqual([
    ['21–90', '7', '9', '−2'],
    ['91 up', '50', '', 'bleed 3, fatal'],
  ]);
  expect(JSON.stringify(topic)).not.toMatch(/stand-in|lost/);
});

test('one chart can be the table’s own while the other is still the stand-in', async () => {
  const rows = [
    { name: 'Fresh', over: 50, penalty: 0 },
    { name: 'Spent', over: null, penalty: -3 },
  ];
  const table = { ...newTable('table', 'descriptive'), charts: { [LEVEL_CHART.id]: rows } };
  const [, wounds, levels] = await topicsOf(table);
  expect([wounds.title, levels.title]).toEqual([
    'Wound chart (our stand-in)',
    'Health and fatigue chart (this table’s own)',
  ]);
  expect(levels.table.at(-1)).toEqual(['Spent', '', '−3']);
});
