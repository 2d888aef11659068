// A skill is rolled with the stat that the sheet gives it.
import { describe, expect, test } from 'vitest';
import { armed, DAMAGE_IDS, Game, linesOf, ORDER_IDS, person } from '../table';

const skill = (name, stat, level, countsAs) => ({
  id: name,
  name,
  countsAs,
  stat,
  level,
  repertoire: null,
});
const STATS = { TECH: 8, INT: 7, STR: 6, WILL: 5, REF: 3, DEX: 2 };
const skills = [
  skill('Gunnery', 'TECH', 2),
  skill('Evade', 'INT', 3, 'evade'),
  skill('Hand to Hand', 'STR', 4, 'handtohand'),
  skill('First Aid', 'WILL', 1, 'firstaid'),
];
const ann = person(
  'Ann',
  STATS,
  {},
  { skills, ...armed({ skill: { row: 'Gunnery', name: 'Gunnery' } }) },
);
const bob = { ...ann, id: 'Bob', name: 'Bob' };

describe.each(DAMAGE_IDS.flatMap((damage) => ORDER_IDS.map((order) => [damage, order])))(
  'under %s and %s',
  (damage, order) => {
    const game = () => new Game(damage, [ann, bob], { order });

    test('in a shot, and in evading it', () => {
      const [attack, defence] = game().plan('Ann', 'attack').workings;
      expect(linesOf(attack)).toContain('TECH: 8');
      expect(linesOf(defence)).toContain('INT: 7');
    });

    test('in a punch', () => {
      const [attack] = game().plan('Ann', 'attack', { weapon: 'punch' }).workings;
      expect(linesOf(attack)).toEqual(['STR: 6', 'Hand to Hand: 4']);
    });
  },
);

test('in a parry, while no reaction is still DEX + 10', () => {
  const game = new Game('quickDamage', [ann], { order: 'pool' });
  expect([game.figure('Ann', 'Parry'), game.figure('Ann', 'No reaction')]).toEqual([
    '10 + 3d6',
    '12',
  ]);
});

test('in first aid, where the better of the two skills is still taken', () => {
  const medic = person('Doc', { ...STATS, TECH: 2 }, {}, { skills });
  const game = new Game('quickDamage', [medic]);
  game.play('Doc', 'mark-hdc', { hdc: 7 });
  expect(linesOf(game.plan('Doc', 'treat').workings[0])).toEqual([
    'WILL: 5',
    'First Aid: 1',
    'Critical HDC: -4',
  ]);
});

test.each([
  ['firearm', 'REF: 3'],
  ['melee', 'DEX: 2'],
])('a %s whose skill is not on the sheet goes by %s', (kind, line) => {
  const game = new Game('quickDamage', [
    person('Ann', STATS, {}, armed({ kind, skill: { name: 'Odd' } })),
  ]);
  expect(linesOf(game.plan('Ann', 'attack').workings[0])[0]).toBe(line);
});
