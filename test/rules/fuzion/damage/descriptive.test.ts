import { describe, expect, test } from 'vitest';
import { levelFor, woundFor } from '../../../../src/rules/fuzion/damage/descriptive/charts';
import { newTable } from '../../../../src/rules/registry';
import { armed, armoured, Game, linesOf, person } from '../table';

const table = newTable('table', 'descriptive');
// 25 Hits and Stun, 50 END, REC 9.
const hero = person('Hero', { BODY: 5, CON: 5, WILL: 6 });
const styled = (style: string) => new Game('descriptive', [hero], { options: { style } });
const penalty = (game: Game) => game.figure('Hero', 'Wound penalty');

test.each([
  [1, 5, 'Flesh', 0],
  [6, 10, 'Nasty', 1],
  [11, 15, 'Brutal', 2],
  [16, 20, 'Savage', 4],
  [21, 40, 'Mortal', 6],
  [41, 999, 'Destroyed', 0],
])('at BODY 5, %i to %i Hits is %s', (from, to, name, penalty) => {
  for (const hits of [from, to]) {
    expect(woundFor(table, hits, 5)).toEqual({ name, penalty, fatal: name === 'Destroyed' });
  }
});

test.each([
  [100, 81, 'Strong', 0],
  [80, 61, 'Good', 1],
  [60, 41, 'Fair', 2],
  [40, 21, 'Weak', 3],
  [20, -5, 'Feeble', 4],
])('%i to %i left of 100 is %s', (most, least, name, penalty) => {
  for (const left of [most, least])
    expect(levelFor(table, 100 - left, 100)).toEqual({ name, penalty });
});

test('wounds are kept by name and place; the worst counts, with health and fatigue', () => {
  const game = styled('heroic');
  game.hit('Hero', { dc: 3 }, 11);
  game.hit('Hero', { dc: 3, at: 'arm' }, 11);
  game.play('Hero', 'mark-end', { left: 40 });
  const { panels, figures } = game.board('Hero');
  expect(panels.find(({ title }) => title === 'Wounds')?.lines).toEqual([
    'Brutal wound, chest: −2',
    'Nasty wound, arm: −1',
  ]);
  expect(linesOf(figures.at(-1)?.working)).toEqual([
    'Brutal wound, chest: -2',
    'Weak health: -3',
    'Fatigue: good: -1',
  ]);
});

test('KD stops lethal damage, and SD with padding stops stun, which leaves no wound', () => {
  const padded = new Game('descriptive', [person('Hero', { CON: 5 }, {}, armoured(3, true))]);
  padded.hit('Hero', { kind: 'stun', dc: 4 }, 20);
  expect(padded.wounds('Hero')).toMatchObject({ hitsLost: 0, stunLost: 7, wounds: [] });
  const plated = new Game('descriptive', [person('Hero', {}, {}, armoured(12))]);
  expect(plated.hit('Hero', { dc: 2 }, 12).summary).toBe('Chest: nothing gets through');
});

test('recovery gives back REC, and wounds close with the last Hit', () => {
  const game = styled('heroic');
  game.hit('Hero', { dc: 3 }, 11);
  game.play('Hero', 'mark-end', { left: 30 });
  game.play('Hero', 'recover');
  expect(game.wounds('Hero')).toMatchObject({ stunLost: 2, endSpent: 11 });
  game.play('Hero', 'care');
  expect(game.wounds('Hero')).toMatchObject({
    hitsLost: 2,
    stunLost: 0,
    endSpent: 0,
    wounds: [{}],
  });
  game.play('Hero', 'care');
  expect(game.wounds('Hero')).toMatchObject({ hitsLost: 0, wounds: [] });
});

test('a wound can be added and healed by hand', () => {
  const game = styled('heroic');
  expect(game.play('Hero', 'add-wound', { kind: '3', at: 'leg' }).summary).toBe(
    'Savage wound, leg',
  );
  expect(penalty(game)).toBe('−4');
  game.play('Hero', 'remove-wound');
  expect(game.status('Hero').state).toBe('unhurt');
});

describe('pushing past the pain', () => {
  // A brutal wound and fair health: −4.
  const wounded = (style: string) => {
    const game = styled(style);
    game.hit('Hero', { dc: 3 }, 11);
    return game;
  };

  test('heroic: 2 × WILL against 14 + 2 × the penalty, for a round, at the penalty in END', () => {
    const game = wounded('heroic');
    expect(game.play('Hero', 'push', {}, 9).summary).toMatch(/21 against 22, failure/);
    expect(penalty(game)).toBe('−4');
    game.play('Hero', 'push', {}, 10);
    expect([penalty(game), game.wounds('Hero')]).toMatchObject(['0', { endSpent: 4 }]);
    game.play('Hero', 'upkeep');
    expect(penalty(game)).toBe('−4');
  });

  test('gritty: there is none', () => {
    expect(wounded('gritty').action('Hero', 'push')).toBeUndefined();
  });

  test('superheroic: penalties cost only END, but staying conscious still takes a roll', () => {
    const game = wounded('superheroic');
    game.play('Hero', 'push');
    expect([penalty(game), game.wounds('Hero')]).toMatchObject(['0', { endSpent: 4 }]);
    game.play('Hero', 'mark-stun', { left: 0 });
    expect(game.play('Hero', 'push', {}, 10).summary).toMatch(/22 against 22.*6 END/);
    expect(game.status('Hero').state).toBe('hurt');
  });

  test('adrenaline: a fight’s penalties wait until it is over, but older ones do not', () => {
    const game = wounded('adrenaline');
    expect(penalty(game)).toBe('0');
    game.play('Hero', 'calm');
    expect(penalty(game)).toBe('−4');
    game.hit('Hero', { dc: 3 }, 10);
    expect(penalty(game)).toBe('−4');
    game.play('Hero', 'calm');
    expect(penalty(game)).toBe('−6');
  });

  test('death is held off at 26 for 10 END, and only for the round', () => {
    const game = styled('heroic');
    game.hit('Hero', { dc: 7 }, 41);
    expect(game.status('Hero').state).toBe('dead');
    expect(game.play('Hero', 'push', {}, 14).summary).toMatch(/26 against 26.*10 END/);
    expect(game.plan('Hero', 'attack').refusal).toBeUndefined();
    game.play('Hero', 'upkeep');
    expect(game.status('Hero').state).toBe('dead');
  });

  test('it is refused without the END to pay', () => {
    const game = wounded('heroic');
    game.play('Hero', 'mark-end', { left: 7 });
    expect(game.plan('Hero', 'push').refusal).toBe('That costs 8 END, with 7 left.');
  });
});

describe('the margin multiplier', () => {
  const options = { multiplier: 'margin' };

  test.each([
    [0, 3],
    [1, 3],
    [2, 6],
    [9, 15],
    [10, 18],
    [30, 18],
  ])('DC 3 at a margin of %i does %i', (margin, hitsLost) => {
    const game = new Game('descriptive', [hero], { options });
    game.hit('Hero', { dc: 3, margin });
    expect(game.wounds('Hero')).toMatchObject({ hitsLost });
  });

  test('with it, rushing costs no DC', () => {
    const game = new Game('descriptive', [person('Ann', {}, {}, armed({ dc: 3 }))], {
      order: 'pool',
      options,
    });
    expect(game.play('Ann', 'attack', { pace: 'forced' }, 10).shots?.[0]?.values.dc).toBe(3);
  });
});
