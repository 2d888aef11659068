import { describe, expect, it } from 'vitest';
import { dashboardOf, findAction } from '../../../src/rules/common/dashboard';
import { impactOf } from '../../../src/rules/common/impact';
import { Form } from '../../../src/rules/core/form';
import { replay } from '../../../src/rules/core/replay';
import { DAMAGE_RULES_IDS } from '../../../src/rules/registry';
import { newPhone } from '../../support/phone';

async function sample(damage) {
  const phone = await newPhone();
  const { fight } = phone.refereed(await phone.openSample(damage));
  const actor = fight.fighters.find(({ kind }) => kind === 'player');
  return { ...fight, actor, fighters: [actor], clock: undefined };
}

it.each(DAMAGE_RULES_IDS)('%s: a weapon’s total is what its attack starts from', async (damage) => {
  const scene = await sample(damage);
  const { weapons, attack } = dashboardOf(scene);
  expect(weapons.length).toBeGreaterThan(1);
  for (const { id, total } of weapons) {
    const [bonus] = attack.plan(new Form({ weapon: id, metres: 1 })).workings;
    expect(total, id).toBe(`+${bonus.value}`);
  }
});

// Vesper has AV 2 on the torso and none on the head, BTM 2 and BODY 7, and is hit on a 12.
describe('how a result looks', () => {
  it.each([
    ['miss', [], { from: 'total', total: 11, pf: 2 }, []],
    ['stopped', ['torso'], { pf: 1, at: 'torso' }, []],
    ['wound', ['torso'], { pf: 4, at: 'torso' }, [2, 0, 1]],
    ['out', ['torso'], { pf: 4, at: 'torso' }, [2, 0, 10]],
    ['dead', ['head'], { pf: 12, at: 'head' }, [6, 0]],
  ])('%s', async (look, struck, values, answers) => {
    const scene = await sample('fnff3');
    const { resolve } = findAction(scene, 'hit').plan(new Form(values));
    expect(impactOf(scene, replay(resolve, answers).result)).toEqual({ look, struck });
  });
});
