// Fights that have been played for a while, for tests of what their links hold.

import { vi } from 'vitest';
import { attemptOf } from '../../../src/game/attempt';
import { findAction } from '../../../src/rules/common/dashboard';
import { limitsOf, throwDice } from '../../../src/rules/core/dice';
import { Form } from '../../../src/rules/core/form';
import { harmOn } from '../../../src/rules/core/shapes';
import { READY_MAPS } from '../../../src/rules/map/ready-maps';
import { startersFor } from '../../support/phone';
import { seededDie } from '../../support/seeded';

/** Makes the app's ids and dice repeatable. */
export function seedTheApp(seed) {
  const die = seededDie(seed);
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) =>
    array.map(() => (die(65536) - 1) * 65536 + die(65536) - 1),
  );
}

/** Rolls an action out on a scene, with nothing stored. Undefined where it is refused. */
export function rollOut(scene, actionId, values, die) {
  const action = findAction(scene, actionId);
  const plan = action.plan(new Form(values));
  if (action.refusal || plan.refusal) return undefined;
  const answers = [];
  const outcome = plan.resolve((request) => {
    const spoken = () => request.keys[die(Math.min(4, request.keys.length)) - 1];
    answers.push(
      request.kind === 'dice' ? throwDice(request, die) : (spoken() ?? limitsOf(request).min),
    );
    return answers.at(-1);
  });
  return { attempt: { type: 'perform', ...attemptOf(scene, action, values, answers) }, outcome };
}

/** The action and settings that mark one more point on the actor's first track, under any rules. */
export function oneMoreWound(scene) {
  const [{ track, mark }] = scene.damage.tracks(scene);
  const { marked, of } = harmOn(track);
  const taken = marked + 1;
  return [mark.id, { box: taken, sdc: taken, hdc: taken, left: of - taken }];
}

/** The sample fight, grown to this size, on the largest ready map where the order has one. */
export async function fightOf(referee, [damage, order], { players, npcs }) {
  const id = await referee.openSample(damage, order);
  const { sample, templates } = await startersFor(damage);
  const arrive = (starter, count, kind) =>
    count > 0 &&
    referee.tap({ type: 'seatCopies', encounterId: id, starter, count, kind, hidden: false });
  await arrive({ ...sample, name: 'Johnny Nightingale' }, players - 5, 'player');
  for (const starter of templates.slice(0, 3)) await arrive(starter, (npcs - 8) / 3, 'npc');
  if (order === 'hex') {
    const [largest] = READY_MAPS.toSorted((a, b) => b.ground.length - a.ground.length);
    await referee.tap({ type: 'chooseMap', encounterId: id, map: largest });
  }
  await referee.tap({
    type: 'rollFor',
    id,
    turn: referee.snapshot.encounters.get(id).clock.turn,
    who: 'everyone',
  });
  return id;
}

/** Attacks each player until it is hurt twice over or down, and scatters the tokens. */
export async function bloody(referee, id, die) {
  const { encounter, fight } = referee.refereed(id);
  const npc = fight.fighters.findLast(({ kind }) => kind === 'npc');
  for (const { id: target } of fight.fighters.filter(({ kind }) => kind !== 'npc')) {
    let wounds = 0;
    for (let tries = 0; wounds < 2 && tries < 60; tries++) {
      const scene = referee.sceneOf(npc.id);
      const rolled = rollOut({ ...scene, map: undefined }, 'attack', { target }, die);
      const before = scene.fighters.find((fighter) => fighter.id === target);
      const after = rolled?.outcome.changed.findLast((fighter) => fighter.id === target);
      if (!after || after.condition.wounds === before.condition.wounds) continue;
      wounds++;
      await referee.plant('conditions', { id: target, state: after.condition });
    }
  }
  for (const seat of encounter.map ? encounter.seats : []) {
    const hex = die(encounter.map.ground.length) - 1;
    await referee
      .tap({ type: 'placeToken', encounterId: id, id: seat.id, hex })
      .catch(() => 'a wall');
  }
}
