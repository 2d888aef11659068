// A joined player's phone knows one fighter. What it works out must be what one phone would.

import { beforeAll, describe, expect, it } from 'vitest';
import { withFighters } from '../../src/game/outcome';
import { refereed } from '../../src/game/scenes';
import { isAble, living, settled } from '../../src/rules/common/able';
import { findAction, turnPanel } from '../../src/rules/common/dashboard';
import { shownEffects, withEffect } from '../../src/rules/common/effects';
import { Form } from '../../src/rules/core/form';
import { replay, rollThrough } from '../../src/rules/core/replay';
import { MOVES } from '../../src/rules/cyberpunk/melee/moves';
import { hexName } from '../../src/rules/map/grid';
import oldLinks from '../fixtures/links/version-1.json';
import { actionsOf, anyAttempt } from '../support/anyAction';
import { outfitted } from '../support/outfitted';
import { EVERY_TABLE, newPhone } from '../support/phone';
import { SEEDED, seededDie } from '../support/seeded';

const SLOW = 60_000;
const pick = (items, die) => items[die(items.length) - 1];
const latest = ({ changed }, fighter) => changed.findLast(({ id }) => id === fighter.id) ?? fighter;
const planOf = (scene, id, values) => findAction(scene, id).plan(new Form(values));
/** The same face on every die, so that it does not matter which half rolls first. */
const always = (share) => (sides) => Math.ceil(share * sides);
const rolling = (die) => (request) => rollThrough((roll) => roll(request), die);

function apart(fight, actor) {
  const strangers = living(fight)
    .filter(({ id }) => id !== actor.id)
    .map((other) => ({
      id: other.id,
      name: other.name,
      down: isAble(fight, other) ? undefined : 'out',
      posture: other.place.hex?.posture,
      effects: shownEffects(other),
      isPlayer: other.kind !== 'npc',
    }));
  const { moment } = fight.order.queue(fight);
  const own = settled({ ...fight, fighters: [actor], strangers, moment });
  return { ...own, actor: own.fighters[0] };
}

function after(fight, { changed, clock, map = fight.map }) {
  const next = settled({
    ...withFighters(fight, changed),
    clock: { ...fight.clock, ...clock },
    map,
  });
  return {
    ...next,
    clock: { ...next.clock, segment: next.order.count?.(next) ?? next.clock.segment },
  };
}

function newTurn(fight, die) {
  const fighters = fight.fighters.map((actor) => fight.order.newTurn({ ...fight, actor }));
  let next = { ...fight, fighters, clock: { turn: fight.clock.turn + 1 } };
  for (const actor of fighters) {
    const rolled = (scene) => rollThrough(planOf(scene, 'initiative').resolve, always(share));
    const share = die(10) / 10;
    const outcome = rolled({ ...next, actor });
    expect(latest(rolled(apart(next, actor)), actor).place).toEqual(latest(outcome, actor).place);
    next = after(next, outcome);
  }
  return next;
}

/** The attacker's half, and then each shot on its target's phone. */
function inHalves(fight, scene, actionId, values, roll) {
  const first = planOf(scene, actionId, values).resolve(roll);
  const rest = (first.shots ?? []).map((shot) => {
    const target = fight.fighters.find(({ id }) => id === shot.target.id);
    const given = { ...shot.values, by: scene.actor.id };
    return planOf(apart(fight, target), shot.actionId ?? 'hit', given).resolve(roll);
  });
  const all = [first, ...rest];
  return {
    first,
    changed: all.flatMap(({ changed }) => changed),
    seen: all.flatMap(({ seen }) => seen ?? []),
  };
}

/** Among strangers, and among guests. It returns what one phone gives. */
function expectSameInHalves(fight, actor, actionId, values, roll) {
  const whole = planOf({ ...fight, actor }, actionId, values).resolve(roll);
  const guests = fight.fighters.map((one) => (one === actor ? one : { ...one, kind: 'guest' }));
  const byTarget = (seen) => seen.toSorted((a, b) => a.targetId.localeCompare(b.targetId));
  const ends = (outcome) =>
    fight.fighters
      .map((one) => latest(outcome, one))
      .map(({ condition, place }) => ({ condition, place }));

  for (const scene of [apart(fight, actor), { ...fight, fighters: guests, actor }]) {
    const halves = inHalves(fight, scene, actionId, values, roll);
    expect(halves.first.changed.filter(({ id }) => id !== actor.id)).toEqual([]);
    expect(ends(halves)).toEqual(ends(whole));
    expect(byTarget(halves.seen)).toEqual(byTarget(whole.seen));
  }
  return whole;
}

describe.each(EVERY_TABLE)('%s in %s order', (damage, order) => {
  let sample: ReturnType<typeof refereed>['fight'];
  beforeAll(async () => {
    const phone = await newPhone();
    const id = await phone.openSample(damage, order);
    const { fight } = refereed(phone.snapshot, id);
    const three = (kind) => fight.fighters.filter((one) => one.kind === kind).slice(0, 3);
    sample = { ...fight, fighters: [...three('player'), ...three('npc')] };
  });

  it(
    'keeps the turn among strangers as in the whole fight',
    () => {
      const die = seededDie(SEEDED.seed);
      let fight = newTurn(sample, die);
      let compared = 0;
      for (let step = 0; step < SEEDED.numRuns * 2; step++) {
        const { now, ready = [] } = fight.order.queue(fight);
        if (now.length === 0) {
          fight = newTurn(fight, die);
          continue;
        }
        const actorId = pick([...now, ...ready], die);
        const actor = fight.fighters.find(({ id }) => id === actorId);
        const [whole, own] = [{ ...fight, actor }, apart(fight, actor)];
        // Sharing initiative needs the others' places, and a blast is compared below.
        const card = (scene) =>
          turnPanel(scene).actions.filter(({ id }) => !['side', 'aid', 'blast'].includes(id));
        const buttons = (scene) =>
          card(scene).map(({ id, label, note, refusal }) => [id, label, note, !refusal]);
        expect(buttons(own)).toEqual(buttons(whole));

        const reloads = actionsOf(whole).filter(({ id }) => id.startsWith('reload'));
        const action = pick(
          [...card(whole), ...reloads, findAction(whole, 'attack'), findAction(whole, 'next')],
          die,
        );
        const target = pick(
          living(fight).filter(({ id }) => id !== actorId),
          die,
        ).id;
        const from = fight.map?.tokens[actorId];
        const values = {
          target,
          ...(from && { to: hexName(fight.map, Math.max(0, from.hex - 1)) }),
        };
        const plan = action.plan(new Form(values));
        const ownPlan = planOf(own, action.id, values);
        expect(!ownPlan.refusal).toBe(!plan.refusal);
        if (action.refusal || plan.refusal) continue;

        const face = always(die(10) / 10);
        const [outcome, ownOutcome] = [plan, ownPlan].map(({ resolve }) =>
          rollThrough(resolve, face),
        );
        const kept = (result) => ({
          actor: latest(result, actor),
          map: result.map,
          clock: { ...result.clock, lastDefender: undefined },
        });
        expect(kept(ownOutcome)).toEqual(kept(outcome));
        compared++;
        // Wounds are left out, so that the fight lasts; what defending cost is kept.
        const changed = outcome.changed.map((one) =>
          one.id === actorId
            ? one
            : { ...fight.fighters.find(({ id }) => id === one.id), place: one.place },
        );
        fight = after(fight, { ...outcome, changed });
      }
      expect(compared).toBeGreaterThan(SEEDED.numRuns / 2);
    },
    SLOW,
  );

  it(
    'gives an attack the same end in two halves, at a stranger or a guest',
    () => {
      const die = seededDie(SEEDED.seed);
      const results = new Set();
      for (let run = 0; run < SEEDED.numRuns; run++) {
        const fighters = sample.fighters.map((one) => outfitted(one, die));
        const fight = { ...sample, fighters, map: undefined };
        const actor = pick(fight.fighters, die);
        const [target, second] = fight.fighters.filter((one) => one !== actor).slice(die(4) - 1);
        const actionId = order === 'hex' && die(4) === 1 ? 'blast' : 'attack';
        const values = {
          target: target.id,
          weapon: pick([...actor.sheet.weapons, { id: 'punch' }], die).id,
          mode: pick(['single', 'burst', 'auto', 'suppress'], die),
          cover: actor.sheet.family === 'fuzion' ? pick([0, 5], die) : pick(['0', '10', '45'], die),
          ...(die(2) === 1 && { several: ['on'], also: [second.id] }),
          delivery: actionId === 'blast' ? 'lands' : pick(['aimed', 'lands'], die),
          near: [second.id],
          caught: [target.id, second.id],
        };
        const roll = rolling(always(die(20) / 20));
        const whole = expectSameInHalves(fight, actor, actionId, values, roll);
        expect(whole.seen.map(({ targetId }) => targetId)).toContain(target.id);
        for (const { result } of whole.seen) results.add(result);
      }
      expect([...results]).toEqual(expect.arrayContaining(['miss', 'wound']));
    },
    SLOW,
  );

  const isCyberpunk = damage === 'classic' || damage === 'fnff3';

  it.runIf(isCyberpunk)(
    'gives each move the same end in two halves',
    () => {
      const die = seededDie(SEEDED.seed);
      const results = new Set();
      for (let run = 0; run < SEEDED.numRuns; run++) {
        const [actor, free] = sample.fighters.slice(2).map((one) => outfitted(one, die));
        const grip = { id: pick(['grappled', 'choked'], die), name: 'Grip', bonuses: [] };
        const target = withEffect(free, { ...grip, isShown: true, by: actor.id, toBeat: 15 });
        const fight = { ...sample, fighters: [actor, target], map: undefined };
        const values = { target: target.id, move: pick(MOVES, die).id };
        const roll = rolling(always(die(20) / 20));
        const { seen } = expectSameInHalves(fight, actor, 'grapple', values, roll);
        for (const { result } of seen) results.add(result);
      }
      expect([...results]).toEqual(expect.arrayContaining(['miss', 'overpowered', 'wound']));
    },
    SLOW,
  );

  it.runIf(isCyberpunk)(
    'gives a stray hit on an ally the same end in two halves',
    () => {
      const die = seededDie(SEEDED.seed);
      const FUMBLED = { Attack: 1, Fumble: 9, 'Which ally is hit?': 1 };
      let strays = 0;
      for (let run = 0; run < SEEDED.numRuns; run++) {
        const [actor, ally] = sample.fighters.slice(0, 2).map((one) => outfitted(one, die));
        const fight = { ...sample, fighters: [actor, ally], map: undefined };
        const weapon = pick(
          actor.sheet.weapons.filter(({ grenade }) => !grenade),
          die,
        ).id;
        const usual = rolling(always(die(20) / 20));
        const roll = (request) => FUMBLED[request.label] ?? usual(request);
        const { seen } = expectSameInHalves(
          fight,
          actor,
          'attack',
          { target: 'none', weapon },
          roll,
        );
        strays += seen.filter(({ targetId }) => targetId === ally.id).length;
      }
      expect(strays).toBeGreaterThan(0);
    },
    SLOW,
  );

  it(
    'changes no guest, and shows the table no number, whatever is done',
    () => {
      const die = seededDie(SEEDED.seed);
      const fighters = sample.fighters.map((one) =>
        one.kind === 'npc' ? outfitted(one, die) : { ...one, kind: 'guest' },
      );
      const npcs = fighters.filter(({ kind }) => kind === 'npc');
      for (let run = 0; run < SEEDED.numRuns; run++) {
        const attempt = anyAttempt({ ...sample, fighters, actor: pick(npcs, die) }, die);
        const { changed = [], seen = [], shots = [] } = attempt?.outcome ?? {};
        expect(changed.filter(({ kind }) => kind === 'guest')).toEqual([]);
        for (const { where = '' } of seen) expect(where).toMatch(/^[a-z ]*$/);
        const reached = [
          ...seen.map(({ targetId }) => targetId),
          ...shots.flatMap(({ target }) => target?.id ?? []),
        ];
        expect(new Set(reached).size).toBe(reached.length);
      }
    },
    SLOW,
  );

  // FNFF the Third has no first aid.
  it.skipIf(damage === 'fnff3')(
    'lets a friend on another phone be saved, by a total that is enough',
    () => {
      const [medic, friend] = sample.fighters;
      const blow =
        damage === 'classic'
          ? { torso: '20' }
          : { from: 'hit', kind: 'lethal', at: 'chest', dc: 6 };
      const tend = (patient, total) =>
        replay(planOf(apart(sample, patient), 'tended', { ...shot.values, total }).resolve, [])
          .result;
      const actionId = damage === 'classic' ? 'stabilise' : 'tend';
      const scene = apart({ ...sample, map: undefined }, medic);
      const [shot] = rollThrough(
        planOf(scene, actionId, { patient: friend.id }).resolve,
        always(0.5),
      ).shots;
      expect(shot).toMatchObject({ target: { id: friend.id }, actionId: 'tended' });
      expect(tend(friend, 99).seen).toEqual([{ targetId: friend.id, result: 'noHelp' }]);

      let hurt = friend;
      for (let hits = 0; hits < 20 && tend(hurt, 99).changed.length === 0; hits++) {
        hurt = latest(
          rollThrough(planOf(apart(sample, hurt), 'hit', blow).resolve, always(0.5)),
          hurt,
        );
      }
      expect(tend(hurt, 99).seen).toEqual([{ targetId: friend.id, result: 'helped' }]);
      expect(tend(hurt, 5)).toMatchObject({ changed: [], seen: [{ result: 'noHelp' }] });
    },
  );
});

const oldAttacks = Object.values(oldLinks).flatMap(({ holds }) => holds.attack ?? []);

it.each(oldAttacks)(
  'finishes the first format’s “$words”, asking no number',
  async ({ rules, values }) => {
    const phone = await newPhone();
    const id = await phone.openSample(rules);
    const { fight } = refereed(phone.snapshot, id);
    const actor = fight.fighters.find(({ kind }) => kind === 'npc');
    const { refusal, resolve } = planOf({ ...fight, actor }, 'hit', values);
    const { seen } = resolve((request) => {
      if (request.kind === 'dice') return request.count * 3;
      expect(request.label).toBe('Spend Luck?');
      return 0;
    });
    expect(refusal).toBeUndefined();
    expect(seen).toMatchObject([{ targetId: actor.id }]);
  },
);
