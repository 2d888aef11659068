import { describe, expect, test } from 'vitest';
import { plain } from '../../../../../src/rules/cyberpunk/order/plain/plain';
import { alone, Firefight, fighter, HEAD, TORSO } from './firefight';

function threeWay(ada = {}, cy = {}, table = {}) {
  return new Firefight([fighter('Ada', ada), fighter('Bo'), fighter('Cy', cy)], table);
}

describe('full auto split between targets', () => {
  const split = { mode: 'auto', target: 'Bo', several: ['on'], also: ['Cy'], band: 'medium' };

  test('gives each a share of the rounds and a roll, and spends the rounds once', () => {
    const table = threeWay();
    const { summary } = table.play('attack', split, [7, TORSO, 6, 1, 6]);
    expect(summary).toBe('Bo: Torso: 4 damage. Light · Cy: Miss, 19 against 20');
    expect([table.wounds('Bo').damage, table.wounds('Cy').damage]).toEqual([4, 0]);
    expect(table.condition().roundsFired).toEqual({ gun: 30 });
  });

  test('ends with a fumble, and shows odds that allow for it', () => {
    const table = threeWay();
    // Cy is hit on a 7 or more, after any roll at Bo but a 1.
    expect(table.odds('attack', split)['To hit Cy']).toBeCloseTo(0.9 * 0.4, 12);
    const { summary } = table.play('attack', split, [1, 1]);
    expect(summary).toBe('Bo: Fumble: the gun jams · Cy: Not fired at');
  });

  test('takes +4 only on the target who is held', () => {
    const bonuses = (id) => {
      const table = threeWay();
      const held = { id: 'held', name: 'Held', bonuses: [], isShown: true };
      table.condition(id).effects = [held];
      return table.plan('attack', split).workings.map(({ value }) => value);
    };
    expect([bonuses('Bo'), bonuses('Cy')]).toEqual([
      [17, 13],
      [13, 17],
    ]);
  });

  test('puts Luck on the first roll only', () => {
    const table = threeWay({ luck: 2 });
    const odds = table.odds('attack', { ...split, luck: 2 });
    expect(odds['To hit Bo']).toBeCloseTo(0.6, 12);
    expect(odds['To hit Cy']).toBeCloseTo(0.9 * 0.4, 12);
    table.play('attack', { ...split, luck: 2 }, [2, 2]);
    expect(table.condition().luckSpent).toBe(10);
  });

  test('takes each target’s own distance from a map', () => {
    const metres = { Bo: 12, Cy: 90 };
    const order = { ...plain, sight: (_, target) => ({ metres: metres[target.id] }) };
    const table = threeWay({}, {}, { order });
    expect(table.odds('attack', split)['To hit Bo']).toBeCloseTo(0.9, 12);
    expect(table.odds('attack', split)['To hit Cy']).toBeCloseTo(0.9 * 0.09, 12);
    metres.Cy = 300;
    expect(table.plan('attack', split).refusal).toMatch(/^Cy: Out of range/);
  });

  test('works for a lone player, by number', () => {
    const values = { mode: 'auto', targets: 3, band: 'medium' };
    const { summary } = alone().play('attack', values, [2, 7, HEAD, 5, 9, TORSO, 8, TORSO, 9]);
    expect(summary).toBe(
      'Target 1: Miss, 15 against 20 · Target 2: Hit: head 5 · Target 3: 2 hits: torso 8, 9',
    );
  });

  test('needs a round for each', () => {
    const { refusal } = alone().plan('attack', { mode: 'auto', rounds: 2, targets: 3 });
    expect(refusal).toBe('2 rounds cannot be split between 3 targets.');
  });
});

describe('suppressive fire', () => {
  test.each([
    [30, 2, 15],
    [30, 1, 15],
    [30, 4, 7],
    [25, 2, 12],
  ])('%i rounds over %i m are difficulty %i', (rounds, width, difficulty) => {
    const table = alone();
    const { shots: [shot] = [] } = table.play('attack', { mode: 'suppress', rounds, width });
    expect(shot.values).toEqual({ from: 'zone', difficulty, dice: '3d6' });
    expect(table.condition().roundsFired).toEqual({ gun: rounds });
  });

  test('everyone in the zone rolls REF + Athletics, or takes 1d6 hits', () => {
    const table = threeWay({}, { skills: { Athletics: 3 } });
    const values = { mode: 'suppress', target: 'Bo', several: ['on'], also: ['Cy'] };
    const { summary } = table.play('attack', values, [6, 2, TORSO, 5, TORSO, 4, 1, 4]);
    expect(summary).toBe('Bo: 2 hits: 5 damage. Serious · Cy: Stays clear, 15 against 15');
  });

  test('from inside the zone, the difficulty and the damage can be spoken', () => {
    const { summary } = alone().play('hit', { from: 'zone' }, [15, 6, 1, TORSO, 5, 1]);
    expect(summary).toBe('Torso: 3 damage. Light');
  });

  test('Luck helps to stay clear, and is spent', () => {
    const table = alone({ luck: 2 });
    const values = { from: 'zone', difficulty: 15, luck: 2 };
    expect(table.odds('hit', values)['To stay clear']).toBeCloseTo(0.6, 12);
    expect(table.play('hit', values, [5]).summary).toBe('Stays clear, 15 against 15');
    expect(table.condition().luckSpent).toBe(10);
  });

  test('one who is out cannot get clear', () => {
    const table = alone({ wounds: { damage: 1, stunned: true } });
    expect(table.asks('hit', { from: 'zone', difficulty: 2 }, []).label).toBe('Hits');
  });
});
