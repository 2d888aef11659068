import { expect, test } from 'vitest';
import type { Chart, ChartRow } from '../../../../src/rules/core/chart';
import { cellText, readCell, rowsOf } from '../../../../src/rules/core/chart-rows';
import { LEVEL_CHART, WOUND_CHART } from '../../../../src/rules/fuzion/damage/descriptive/charts';
import { DAMAGE_CHART } from '../../../../src/rules/fuzion/damage/tranzfuzion/chart';

const CHARTS = [DAMAGE_CHART, WOUND_CHART, LEVEL_CHART];

function edited({ standIn }: Chart, number: number, change: ChartRow) {
  return standIn.map((row, index) => (index === number - 1 ? { ...row, ...change } : row));
}

test.each(CHARTS)('the stand-in $title is sound, and survives being typed back in', (chart) => {
  const retyped = chart.standIn.map((row) =>
    Object.fromEntries(
      chart.columns.map((column) => [column.id, readCell(` ${cellText(row, column)} `, column)]),
    ),
  );
  expect(chart.problemIn(chart.standIn)).toBeUndefined();
  expect(retyped).toEqual(chart.standIn);
});

test.each<[Chart, number, ChartRow, RegExp]>([
  [DAMAGE_CHART, 3, { from: 63 }, /gap.*start at 61/],
  [DAMAGE_CHART, 3, { from: 60 }, /overlaps.*start at 61/],
  [DAMAGE_CHART, 3, { from: null }, /“From” is empty/],
  [DAMAGE_CHART, 3, { to: null }, /“To” is empty/],
  [DAMAGE_CHART, 3, { to: 55 }, /less than “From”/],
  [DAMAGE_CHART, 1, { from: 1 }, /leave “From” empty/],
  [DAMAGE_CHART, 1, { hits: 1 }, /the miss/],
  [DAMAGE_CHART, 1, { threshold: 1 }, /a miss cannot/],
  [DAMAGE_CHART, 11, { to: 200 }, /leave “To” empty/],
  [DAMAGE_CHART, 4, { hits: 'lots' }, /“Hits” must be a whole number from 0 to 999, not “lots”/],
  [DAMAGE_CHART, 4, { hits: 10.5 }, /whole number/],
  [DAMAGE_CHART, 4, { hits: null }, /“Hits” is empty/],
  [DAMAGE_CHART, 4, { hits: 4 }, /fewer Hits/],
  [DAMAGE_CHART, 4, { bleeding: -1 }, /“Bleed” must be/],
  [DAMAGE_CHART, 4, { fatal: 'maybe' }, /yes or no/],
  [DAMAGE_CHART, 5, { threshold: 2 }, /above 2/],
  [DAMAGE_CHART, 11, { threshold: null }, /DC cap of 9/],
  [WOUND_CHART, 2, { name: '  ' }, /“Wound” is empty/],
  [WOUND_CHART, 2, { name: 'x'.repeat(81) }, /over 80 characters/],
  [WOUND_CHART, 3, { upTo: 2 }, /overlaps.*higher than 2/],
  [WOUND_CHART, 3, { upTo: null }, /gap/],
  [WOUND_CHART, 6, { upTo: 20 }, /leave its limit empty/],
  [LEVEL_CHART, 2, { over: 85 }, /overlaps.*lower than 80/],
  [LEVEL_CHART, 1, { over: 100 }, /from 0 to 99/],
])('case %# is refused with its row named', (chart, number, change, words) => {
  const problem = chart.problemIn(edited(chart, number, change));
  expect(problem).toMatch(new RegExp(`^Row ${number}: `));
  expect(problem).toMatch(words);
});

test.each(CHARTS)('an empty or endless $title is refused', (chart) => {
  expect(chart.problemIn([])).toMatch(/at least two rows/);
  expect(chart.problemIn(Array(101).fill({}))).toMatch(/at most 100 rows/);
});

test('an unsound chart in a stored table gives way to the stand-in', () => {
  const table = { charts: { wounds: edited(WOUND_CHART, 3, { upTo: null }) } };
  expect(rowsOf(table, WOUND_CHART)).toBe(WOUND_CHART.standIn);
});
