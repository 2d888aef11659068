import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollThrough } from '../../../../../src/rules/core/replay';
import { SEEDED } from '../../../../support/seeded';
import { alone, duel, gun, HEAD, LEFT_LEG, layer, STAGED, TORSO } from './firefight';

const bonusOf = (table, values) => table.plan('attack', values).workings[0].value;

describe('a lone shot at REF 8 + Rifle 6', () => {
  test.each([
    ['pointBlank', '2 or more'],
    ['short', '2 or more'],
    ['medium', '6 or more'],
    ['long', '10'],
    ['extreme', '10, then 6 or more'],
  ])('at %s needs %s', (band, needed) => {
    expect(alone().plan('attack', { band }).verdict.text).toBe(needed);
  });

  test('a miss asks for nothing more, and still spends the round', () => {
    const table = alone();
    expect(table.play('attack', { band: 'medium' }, [5]).summary).toBe('Miss, 19 against 20');
    expect(table.condition().roundsFired).toEqual({ gun: 1 });
  });

  test('a tie hits, and ends in what to say', () => {
    const { summary, shots: [shot] = [] } = alone().play('attack', { band: 'medium' }, [
      6,
      TORSO,
      14,
    ]);
    expect(summary).toBe('Hit: torso 14');
    expect(shot.values).toEqual({ torso: '14' });
  });

  test('a 1 fumbles', () => {
    expect(alone().play('attack', {}, [1, 5]).summary).toBe('Fumble: the gun jams');
  });

  test('point blank does the most that the dice can', () => {
    const table = alone({ weapons: [gun('2d6+1 AP')] });
    expect(table.play('attack', { metres: 1 }, [2, HEAD]).summary).toBe('Hit AP: head 13');
  });

  test('a called shot is −4 and skips the location die', () => {
    expect(alone().play('attack', { at: 'head' }, [5, 9]).summary).toBe('Hit: head 9');
    expect(alone().play('attack', { at: 'head' }, [4]).summary).toBe('Miss, 14 against 15');
  });

  test('Luck and wounds change the roll', () => {
    const table = alone({ luck: 4, wounds: { damage: 9 } });
    expect(bonusOf(table, { luck: 3 })).toBe(4 + 6 + 3);
    table.play('attack', { luck: 3, band: 'long' }, [2]);
    expect(table.condition().luckSpent).toBe(9);
  });

  test.each([
    [{ weapons: [gun('special')] }, {}, /names no dice.*Correct it on the sheet/],
    [{}, { metres: 201 }, /Out of range/],
    [{ wounds: { damage: 1, stunned: true } }, {}, /Ada cannot act/],
  ])('is refused with a reason: %j %j', (given, values, reason) => {
    expect(alone(given).plan('attack', values).refusal).toMatch(reason);
  });
});

describe('automatic fire', () => {
  test.each([
    [1, 1],
    [2, 1],
    [3, 2],
    [4, 2],
    [5, 3],
    [6, 3],
  ])('a burst die of %i is %i hits', (die, hits) => {
    const dice = [5, die, ...Array(hits).fill([TORSO, 9]).flat()];
    const { shots: [shot] = [] } = alone().play('attack', { mode: 'burst' }, dice);
    expect(shot.values.torso.split(', ')).toHaveLength(hits);
  });

  test.each([
    ['short', 30, 17],
    ['short', 19, 15],
    ['medium', 30, 11],
    ['long', 9, 14],
  ])('full auto at %s with %i rounds is at %i', (band, rounds, bonus) => {
    expect(bonusOf(alone(), { mode: 'auto', band, rounds })).toBe(bonus);
  });

  test.each([
    ['one for a tie', 6, 'medium', 9, 1],
    ['one for each point of margin', 9, 'medium', 9, 3],
    ['no more than were fired', 9, 'short', 4, 4],
  ])('full auto hits are %s', (_, die, band, rounds, hits) => {
    const dice = [die, ...Array(hits).fill([TORSO, 9]).flat()];
    const { shots: [shot] = [] } = alone().play('attack', { mode: 'auto', band, rounds }, dice);
    expect(shot.values.torso.split(', ')).toHaveLength(hits);
  });

  test('thirty rounds give one tally and one save', () => {
    const table = duel({}, { armour: [layer(10)] });
    const hits = [TORSO, 15, LEFT_LEG, 9, TORSO, 7, TORSO, 11, HEAD, 12, LEFT_LEG, 10];
    const { summary, details } = table.play('attack', { mode: 'auto' }, [4, ...hits, 5]);
    expect(summary).toBe('At Bo: 6 hits: 6 damage. Serious');
    expect(details).toEqual([
      '21 against 15',
      'Head 2 · Torso 3 + 1 · 3 stopped',
      'Stun save needs 5 or under: rolled 5',
    ]);
    expect(table.plan('attack').refusal).toBe('Gun is empty. Reload it.');
  });
});

describe('melee', () => {
  const kick = { weapon: 'kick' };
  const brawler = { skills: { Brawling: 4 }, stats: { BODY: 10 } };

  test('a tie goes to the defender, who uses their best skill', () => {
    const table = duel(brawler, { skills: { Dodge: 2, Melee: 5 } });
    expect(table.play('attack', kick, [6, 5]).summary).toBe('At Bo: Miss, 18 against 18');
  });

  test('a win adds the melee bonus', () => {
    const { summary } = duel(brawler).play('attack', kick, [2, 5, TORSO, 5, 1]);
    expect(summary).toBe('At Bo: Torso: 5 damage. Serious');
  });

  test('a punch is 1d6/2, rounded up', () => {
    const { summary } = alone().play('damage', { weapon: 'punch' }, [TORSO, 3]);
    expect(summary).toBe('Hit: torso 2');
  });

  test('a defender’s 1 fails, however good they are', () => {
    const table = duel({}, { skills: { Dodge: 10 } });
    expect(table.play('attack', kick, [2, 1, TORSO, 1, 1]).details[0]).toBe(
      '10 against a defence that rolled 1',
    );
  });

  test('one who is out does not defend', () => {
    const table = duel({}, { wounds: { damage: 1, stunned: true } });
    const { details } = table.play('attack', { ...kick, target: 'Bo' }, [2, TORSO, 6]);
    expect(details[0]).toBe('10 against no defence');
  });

  test('alone, it ends in a total that the other phone defends against', () => {
    const { summary, shots: [shot] = [] } = alone(brawler).play('attack', { weapon: 'punch' }, [7]);
    expect(summary).toBe('19 in melee, for 1d6/2+2');
    const defender = () => alone({ skills: { Dodge: 3 }, luck: 2 });
    expect(defender().odds('hit', shot.values)['To defend']).toBeCloseTo(0.3, 12);
    expect(defender().play('hit', shot.values, [8]).summary).toBe('Defended: 19 against 19');
    const { summary: wound } = defender().play('hit', shot.values, [7, TORSO, 6, 0, 1]);
    expect(wound).toBe('Torso: 3 damage. Light');
  });

  test('a defence that was called out has to be beaten', () => {
    expect(alone().plan('attack', { ...kick, against: 13 }).verdict.text).toBe('6 or more');
  });
});

test('a guest’s wound goes to their own phone', () => {
  const sent = duel({}, { kind: 'guest' }).play('attack', { cover: '5' }, [5, TORSO, 12]);
  expect(sent.shots?.[0]).toMatchObject({
    target: { id: 'Bo' },
    values: { torso: '12', cover: '5' },
  });
  expect(sent.changed.map(({ id }) => id)).toEqual(['Ada']);
});

test('any number of hits in one place reaches the other phone', () => {
  const torso = Array(100).fill(10).join(', ');
  const { details } = alone({ armour: [layer(20)] }).play('hit', { torso });
  expect(details).toEqual(['100 stopped']);
});

test('an attack sent to another phone wounds as it would on one phone', () => {
  const anyAttack = fc.record({
    mode: fc.constantFrom('single', 'burst', 'auto'),
    cover: fc.constantFrom('0', '5'),
    damage: fc.constantFrom('2d6+1', '3d6', '2d6 AP'),
    face: fc.integer({ min: 2, max: 6 }),
    table: fc.constantFrom({}, STAGED),
  });
  const same = fc.property(anyAttack, ({ damage, face, table, ...values }) => {
    const [ada, bo] = [{ weapons: [gun(damage)] }, { armour: [layer(7)] }];
    const finish = (plan) => rollThrough(plan.resolve, () => face);
    const joined = finish(duel(ada, bo, table).plan('attack', values));
    const { shots: [shot] = [] } = finish(alone(ada, table).plan('attack', values));
    const apart = finish(alone(bo, table).plan('hit', shot.values));
    expect(apart.changed.at(-1).condition).toEqual(joined.changed.at(-1).condition);
  });
  fc.assert(same, SEEDED);
});
