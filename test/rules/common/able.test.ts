// What those who are out, and the dead, may still do, under every rule set.

import { describe, expect, it } from 'vitest';
import { settled } from '../../../src/rules/common/able';
import { dashboardOf } from '../../../src/rules/common/dashboard';
import { FRESH } from '../../../src/rules/contracts/state';
import { Form } from '../../../src/rules/core/form';
import { replay } from '../../../src/rules/core/replay';
import { loadRules, newTable, rulesOf } from '../../../src/rules/registry';
import { actionsOf } from '../../support/anyAction';
import { EVERY_TABLE, startersFor } from '../../support/phone';

/** What is done to a fighter, and not by them. */
const SUFFERED = ['hit', 'blast', 'treat', 'resuscitate'];
/** Their ways back. */
const SAVES = ['save', 'upkeep', 'push'];

async function sceneIn(state, damage, order) {
  const table = { ...newTable('table', damage), order };
  const rules = rulesOf(await loadRules([table]), table);
  const { sheet } = (await startersFor(damage)).sample;
  const place = { defending: true };
  const actor = { id: 'a', name: 'Ann', kind: 'player', sheet, condition: FRESH, place };
  const status = () => ({ state, label: state });
  return { table, ...rules, damage: { ...rules.damage, status }, fighters: [actor], actor };
}

function rollsDice(action) {
  const plan = action.plan(new Form());
  return !(action.refusal ?? plan.refusal) && replay(plan.resolve, []).request?.kind === 'dice';
}

describe.each(EVERY_TABLE)('%s in %s order', (damage, order) => {
  it.each([
    ['out', [...SUFFERED, ...SAVES]],
    ['dead', SUFFERED],
  ])('one who is %s rolls for nothing but %j', async (state, allowed) => {
    const scene = await sceneIn(state, damage, order);
    const rolls = actionsOf(scene).filter(rollsDice);
    expect(rolls.map(({ id }) => id).filter((id) => !allowed.includes(id))).toEqual([]);
    const { initiative, takeHit, tracks } = dashboardOf(scene);
    expect(initiative.refusal).toBe(`Ann cannot act: ${state}.`);
    expect([takeHit.refusal, tracks[0].mark.refusal]).toEqual([undefined, undefined]);
  });

  it.each([
    ['hurt', true],
    ['out', false],
    ['dead', false],
  ])('one who is %s keeps up a full defence or a dodge: %s', async (state, isKept) => {
    const [fighter] = settled(await sceneIn(state, damage, order)).fighters;
    expect(fighter.place.defending).toBe(isKept);
  });
});
