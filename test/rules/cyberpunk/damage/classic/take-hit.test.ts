import { describe, expect, test } from 'vitest';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { alone, gun, HEAD, LEFT_LEG, layer, RIGHT_ARM, STAGED, TORSO } from './firefight';

const PASS = 1;
const FAIL = 10;

describe('a spoken hit on SP 11 and BTM 2', () => {
  test.each([
    ['stops at the SP', 'standard', TORSO, 11, 0],
    ['does at least 1 once through', 'standard', TORSO, 12, 1],
    ['is the dice less SP and BTM', 'standard', TORSO, 18, 5],
    ['is doubled in the head before BTM', 'standard', HEAD, 15, 6],
    ['meets SP 5 if armour piercing', 'ap', TORSO, 5, 0],
    ['still does 1 if halved to nothing', 'ap', TORSO, 6, 1],
    ['is halved down if armour piercing', 'ap', TORSO, 18, 4],
    ['is halved before it is doubled', 'ap', HEAD, 14, 6],
    ['meets a third of the SP', 'apThird', TORSO, 19, 6],
    ['meets a quarter of the SP', 'apQuarter', TORSO, 20, 7],
  ])('%s', (_, load, location, called, damage) => {
    const table = alone({ armour: [layer(11)] });
    table.play('hit', { load }, damage > 0 ? [location, called, PASS] : [location, called]);
    expect(table.wounds()).toMatchObject({ damage, stunned: false, killed: false });
  });

  test('explains itself', () => {
    const table = alone({ armour: [layer(11)] });
    const { summary, details, workings } = table.play('hit', { load: 'ap' }, [HEAD, 14, 6]);
    expect(summary).toBe('Head: 6 damage. Serious, stunned');
    expect(details).toEqual(['Stun save needs 5 or under: rolled 6']);
    expect(workings[0].lines.map(({ label, value }) => `${label}: ${value}`)).toEqual([
      'As called: 14',
      'Head SP 11 ÷ 2: -5',
      'Armour piercing ÷ 2, rounded down: 4',
      'Head × 2: 8',
      'BTM: -2',
    ]);
  });

  test('counts cover as the outermost layer', () => {
    const table = alone({ armour: [layer(11)] });
    table.play('hit', { cover: '10', at: 'torso' }, [22, PASS]);
    expect(table.wounds().damage).toBe(4);
  });
});

describe('more than 8 in one hit', () => {
  test('8 keeps the limb', () => {
    const table = alone();
    table.play('hit', {}, [RIGHT_ARM, 10, PASS]);
    expect(table.wounds()).toMatchObject({ damage: 8, lost: [] });
  });

  test('9 takes it, with a death save at once and then the stun save', () => {
    const table = alone();
    expect(table.asks('hit', {}, [RIGHT_ARM, 11]).label).toBe('Death save, 6 or under');
    const { summary } = table.play('hit', {}, [RIGHT_ARM, 11, 6, 4]);
    expect(summary).toBe('Right arm: 9 damage. Critical, right arm lost');
  });

  test('that death save is plain BODY, even at Mortal 2', () => {
    const table = alone({ wounds: { damage: 12 } });
    expect(table.asks('hit', {}, [RIGHT_ARM, 11]).label).toBe('Death save, 6 or under');
  });

  test('a failed death save ends it', () => {
    expect(alone().play('hit', {}, [LEFT_LEG, 11, 7]).summary).toBe('Left leg: 9 damage. Dead');
  });

  test('a limb is lost only once', () => {
    const table = alone();
    table.play('hit', { hits: 2, at: 'leftLeg' }, [11, 11, PASS, PASS]);
    expect(table.wounds()).toMatchObject({ damage: 18, lost: ['leftLeg'] });
  });

  test('kills in the head, and no more dice are asked for', () => {
    const { summary, details } = alone().play('hit', { hits: 5 }, [TORSO, 4, HEAD, 6]);
    expect(summary).toBe('5 hits: 12 damage by hit 2. Dead');
    expect(details).toContain('Over 8 in the head kills');
  });

  test('only wounds in the torso', () => {
    const { summary, details } = alone().play('hit', {}, [TORSO, 20, PASS]);
    expect(summary).toBe('Torso: 18 damage. Mortal 1');
    expect(details.at(-1)).toBe('Death save each turn: 5 or under');
  });
});

describe('saves and Luck', () => {
  test('each point of Luck shows what it buys, and adds 1 to the save', () => {
    const table = alone({ luck: 3 });
    const offer = table.asks('hit', {}, [TORSO, 8]);
    expect(offer.keys.map(offer.caption)).toEqual(['50%', '60%', '70%', '80%']);
    table.play('hit', {}, [TORSO, 8, 2, 7]);
    expect(table.wounds().stunned).toBe(false);
    expect(table.condition().luckSpent).toBe(9);
  });

  test('Luck spent on the death save is gone for the stun save', () => {
    expect(alone({ luck: 3 }).asks('hit', {}, [RIGHT_ARM, 11, 2, PASS]).max).toBe(1);
  });

  test('one who is already out makes no stun save', () => {
    const table = alone({ wounds: { damage: 2, stunned: true } });
    expect(table.play('hit', {}, [TORSO, 4]).summary).toBe('Torso: 2 damage. Light, stunned');
  });

  test('a new wound undoes a stabilising, and a stopped hit does not', () => {
    const table = alone({ armour: [layer(10)], wounds: { damage: 14, stabilised: true } });
    table.play('hit', {}, [TORSO, 10]);
    expect(table.wounds().stabilised).toBe(true);
    table.play('hit', {}, [TORSO, 11, FAIL]);
    expect(table.wounds().stabilised).toBe(false);
  });
});

describe('staged penetration', () => {
  const hits = { hits: 3, at: 'torso' };

  test('is off by default', () => {
    const table = alone({ armour: [layer(10)] });
    table.play('hit', hits, [11, 10, 9, PASS]);
    expect(table.wounds().damage).toBe(1);
    expect(table.condition().wear).toEqual({});
  });

  test('lets each hit open the way for the next', () => {
    const table = alone({ armour: [layer(10)] }, STAGED);
    table.play('hit', hits, [11, 10, 8, PASS]);
    expect(table.wounds().damage).toBe(2);
    expect(table.condition().wear).toEqual({ sp10: { torso: 2 } });
  });

  test('wears every layer that is worn', () => {
    const table = alone({ armour: [layer(10), layer(8), layer(6, { worn: false })] }, STAGED);
    table.play('hit', {}, [TORSO, 16, PASS]);
    expect(table.condition().wear).toEqual({ sp10: { torso: 1 }, sp8: { torso: 1 } });
  });
});

describe('the attacker’s dice', () => {
  test('are rolled here when they are named', () => {
    const table = alone({ armour: [layer(10)] });
    table.play('hit', { dice: ' 4D6 + 1 (AP) ' }, [TORSO, 16, PASS]);
    expect(table.wounds().damage).toBe(4);
  });

  test('are not asked for when they cannot beat the armour', () => {
    const { summary } = alone({ armour: [layer(18)] }).play('hit', { dice: '3d6' }, [TORSO]);
    expect(summary).toBe('Torso: no wound');
  });

  test.each([
    [{ dice: 'lots' }, '“lots” names no dice. Enter dice, such as 2d6+1.'],
    [{ torso: '14, x' }, '“x” is not an amount of damage. Write the hits like 14, 9.'],
    [{ head: '-3' }, '“-3” is not an amount of damage. Write the hits like 14, 9.'],
  ])('%j is refused with its cause', (values, refusal) => {
    expect(alone().plan('hit', values).refusal).toBe(refusal);
  });
});

test('a blast is one hit, through cover, with its location rolled', () => {
  const answers = [TORSO, 21, PASS];
  const outcome = classic.blastHit(alone().scene(), { weapon: gun('6d6'), coverSp: 15 }, () =>
    answers.shift(),
  );
  expect(outcome.summary).toBe('Torso: 4 damage. Light');
  expect(answers).toEqual([]);
});
