// What every combination of damage rules and turn order owes the screens and the store.

import fc from 'fast-check';
import { beforeEach, describe, expect, it } from 'vitest';
import { stepToRedo } from '../../src/game/log';
import { refereed } from '../../src/game/scenes';
import { everyRecord } from '../../src/game/snapshot';
import { stillToRoll } from '../../src/game/turns';
import { dashboardOf, findAction } from '../../src/rules/common/dashboard';
import { Form } from '../../src/rules/core/form';
import { replay, rollThrough } from '../../src/rules/core/replay';
import { DAMAGE_RULES, newTable, TURN_ORDERS } from '../../src/rules/registry';
import { actionsOf, anyAttempt } from '../support/anyAction';
import { outfitted } from '../support/outfitted';
import { EVERY_TABLE, newPhone } from '../support/phone';
import { SEEDED, seededDie } from '../support/seeded';

const SLOW = 60_000;

const alone = ({ clock: _, ...fight }, actor) => ({ ...fight, fighters: [actor], actor });

function expectToAddUp({ lines, value }) {
  const total = lines.reduce(
    (sum, line) => (line.effect === 'add' ? sum + line.value : line.value),
    0,
  );
  expect(total).toBeCloseTo(value, 9);
}

describe.each(EVERY_TABLE)('%s in %s order', (damage, order) => {
  const table = { ...newTable('table', damage), order };

  let phone: Awaited<ReturnType<typeof newPhone>>;
  let id: string;
  const current = () => refereed(phone.snapshot, id);
  /** Every record, without what outlasts an undo: histories, and remembered settings. */
  const everything = () =>
    everyRecord(phone.snapshot)
      .filter(({ kind }) => kind !== 'habits')
      .map(({ record: { history: _, ...record } }) => record);

  beforeEach(async () => {
    phone = await newPhone();
    id = await phone.openSample(damage, order);
  });

  it('shows a fresh fighter unhurt, with actions that a route can name', () => {
    const { fight } = current();
    for (const actor of fight.fighters) {
      const scene = { ...fight, actor };
      const board = dashboardOf(scene);
      expect(board.status.state).toBe('unhurt');
      expect([board.attack.id, board.takeHit.id, board.initiative.id, board.next.id]).toEqual([
        'attack',
        'hit',
        'initiative',
        'next',
      ]);
      expect(board.figures.length).toBeLessThanOrEqual(4);
      expect(board.tracks.length).toBeGreaterThan(0);
      for (const action of actionsOf(scene)) expect(action.id).toMatch(/^[\w-]+$/);
    }
  });

  it('finds each action by its id', () => {
    const { fight } = current();
    const scene = { ...fight, actor: fight.fighters[0] };
    const shown = ({ id, label, note, refusal }) => ({ id, label, note, refusal });
    // A card may offer a fixed action again, under another label.
    const actions = actionsOf(scene).filter(
      (action, index, all) => index === all.findIndex(({ id }) => id === action.id),
    );
    expect(actions.map(({ id }) => shown(findAction(scene, id)))).toEqual(actions.map(shown));
    expect(findAction(scene, 'constructor')).toBeUndefined();
  });

  it('finds an attack, a box or Next without building the cards', () => {
    const { fight } = current();
    const actor = fight.fighters[0];
    const unused = () => expect.unreachable();
    const scene = {
      ...fight,
      actor,
      damage: { ...fight.damage, figures: unused, panels: unused },
      order: { ...fight.order, panel: unused },
    };
    const ids = ['attack', 'hit', 'next', fight.damage.tracks(scene)[0].mark.id];
    expect(ids.map((id) => findAction(scene, id).id)).toEqual(ids);
  });

  it(
    'gives any action the same result from its answers, with workings that add up',
    () => {
      const { fight } = current();
      fc.assert(
        fc.property(
          fc.constantFrom(...fight.fighters),
          fc.boolean(),
          fc.nat(),
          (plain, isAlone, seed) => {
            const die = seededDie(seed);
            const actor = outfitted(plain, die);
            const fighters = fight.fighters.map((one) =>
              one === plain ? actor : outfitted(one, die),
            );
            const attempt = anyAttempt(
              isAlone ? alone(fight, actor) : { ...fight, fighters, actor },
              die,
            );
            fc.pre(attempt !== undefined);
            const { plan, answers, outcome } = attempt;
            expect(replay(plan.resolve, answers)).toEqual({ state: 'done', result: outcome });
            expect(JSON.stringify([outcome.summary, outcome.details])).not.toMatch(
              /undefined|NaN|Infinity/,
            );
            for (const working of [...(plan.workings ?? []), ...(outcome.workings ?? [])])
              expectToAddUp(working);
            for (const { chance } of plan.odds?.() ?? []) {
              expect(chance).toBeGreaterThanOrEqual(-1e-9);
              expect(chance).toBeLessThanOrEqual(1 + 1e-9);
            }
          },
        ),
        SEEDED,
      );
    },
    SLOW,
  );

  it('lets one phone’s attack be taken as a hit on another', () => {
    const { fight } = current();
    const [attacker, target] = fight.fighters;
    const scene = alone(fight, { ...attacker, place: {} });
    const high = (sides) => sides - 1;
    const { shots: [shot] = [] } = rollThrough(
      fight.damage.attack(scene).plan(new Form()).resolve,
      high,
    );
    const plan = fight.damage.takeHit(alone(fight, target)).plan(new Form(shot.values));
    const wounded = rollThrough(plan.resolve, high).changed.at(-1);
    expect(fight.damage.status(wounded, table).state).not.toBe('unhurt');
    expect(Object.keys(wounded.condition.wounds)).toEqual([damage]);
  });

  it(
    'runs a turn to its end, and opens the next',
    async () => {
      let { encounter, fight } = current();
      const acted = new Set();
      for (let taps = 0; taps < 200 && fight.order.queue(fight).now.length > 0; taps++) {
        const [actorId] = fight.order.queue(fight).now;
        acted.add(actorId);
        await phone.act(actorId, 'next');
        ({ encounter, fight } = current());
      }
      expect(fight.order.queue(fight).now).toEqual([]);
      expect(acted.size).toBe(13);

      await phone.tap({ type: 'newTurn', id, turn: 1 });
      await phone.tap({ type: 'rollFor', id, turn: 2, who: 'everyone' });
      ({ encounter, fight } = current());
      expect(stillToRoll(encounter, fight, fight.order.queue(fight))).toEqual([]);
      expect(fight.order.queue(fight).now).not.toEqual([]);
    },
    SLOW,
  );

  it(
    'stores any run of actions, and undoes and redoes all of it',
    async () => {
      const die = seededDie(SEEDED.seed);
      const states = [everything()];
      for (let step = 0; step < SEEDED.numRuns / 2 && step < 900; step++) {
        const { fight } = current();
        const attempt = anyAttempt({ ...fight, actor: fight.fighters[die(13) - 1] }, die);
        if (!attempt) continue;
        const { actorId, actionId, values, answers } = attempt;
        if (await phone.act(actorId, actionId, values, answers)) states.push(everything());
      }
      expect(states.length).toBeGreaterThan(10);

      for (const state of states.slice(0, -1).toReversed()) {
        await phone.undo();
        expect(everything()).toEqual(state);
      }
      while (stepToRedo(phone.snapshot.steps)) await phone.redo();
      expect(everything()).toEqual(states.at(-1));
    },
    SLOW,
  );

  it('has a quick calculator and a reference', async () => {
    const { guide } = await DAMAGE_RULES[damage].guide();
    expect(guide.calculator.calculate(new Form(), table).odds[0].chance).toBeGreaterThan(0);
    expect(guide.topics(table).length).toBeGreaterThan(2);
    expect((await TURN_ORDERS[order].guide()).guide.topics(table).length).toBeGreaterThan(0);
  });
});
