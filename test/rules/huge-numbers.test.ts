// A link or a backup can hold any number, and none that passes its check may stall the rules.

import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FRESH } from '../../src/rules/contracts/state';
import { Form } from '../../src/rules/core/form';
import { rollThrough } from '../../src/rules/core/replay';
import { loadRules, newTable, rulesOf } from '../../src/rules/registry';
import { ConditionSchema, PlaceSchema } from '../../src/rules/schemas';
import { actionsOf } from '../support/anyAction';
import { EVERY_TABLE, startersFor } from '../support/phone';
import { seededDie } from '../support/seeded';

const HUGE = 2 ** 31;

const { records } = JSON.parse(readFileSync('test/fixtures/backup/format-1.json', 'utf8'));
const merged = (part) => Object.assign({}, ...records.conditions.map(({ state }) => state[part]));
const UNDER_EVERY_RULE = {
  condition: { ...FRESH, wounds: merged('wounds') },
  place: merged('turn'),
};

/** A copy of `value` for each of its numbers, with that one made huge. */
function inflated(value) {
  if (typeof value === 'number') return [HUGE];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, part]) =>
    inflated(part).map((huge) => Object.assign(structuredClone(value), { [key]: huge })),
  );
}

const State = v.object({ condition: ConditionSchema, place: PlaceSchema });
const SOUND = inflated(UNDER_EVERY_RULE).filter((state) => v.is(State, state));

test('an initiative total is bounded', () => {
  const onSegment = (total) => ({ segments: { total, spent: [] } });
  expect(v.is(PlaceSchema, onSegment(999))).toBe(true);
  expect(v.is(PlaceSchema, onSegment(1000))).toBe(false);
});

test.each(EVERY_TABLE)(
  'every action ends under %s in %s, whichever number is huge',
  async (damage, order) => {
    const table = { ...newTable('table', damage), order };
    const rules = rulesOf(await loadRules([table]), table);
    const starters = await startersFor(damage);
    expect(SOUND.length).toBeGreaterThan(10);

    for (const state of SOUND) {
      const actor = { ...starters.sample, id: 'own', kind: 'player', ...state };
      const scene = { table, ...rules, fighters: [actor], actor, clock: { turn: 1 } };
      expect(rules.order.queue(scene).rows).toHaveLength(1);
      for (const action of actionsOf(scene).filter(({ refusal }) => !refusal)) {
        const { resolve } = action.plan(new Form());
        expect(rollThrough(resolve, seededDie(1)).summary).not.toContain('NaN');
      }
    }
  },
);
