// Care, corrections, and states that end with their cause.

import { describe, expect, test } from 'vitest';
import { afterFight } from '../../../../src/rules/registry';
import { Game, ORDER_IDS, person } from '../table';

// 25 Hits and Stun, 50 END and REC 9; or categories of 3, 5, 8, 10 and 13, and REC 2.
const hero = person('Hero', { BODY: 5, CON: 5, WILL: 6 });
const label = (game) => game.status('Hero').label;

describe.each(ORDER_IDS)('in %s order', (order) => {
  const playing = (damage, options = {}) => new Game(damage, [hero], { order, options });

  test('a day of care stops bleeding, restores SDC and ends a daze', () => {
    const game = playing('quickDamage');
    game.play('Hero', 'mark-hdc', { hdc: 10 });
    game.play('Hero', 'mark-sdc', { sdc: 10 });
    game.play('Hero', 'dazed');
    expect(game.play('Hero', 'care').summary).toBe(
      'A day of care: 2 HDC back, all SDC back, the bleeding stops',
    );
    expect([label(game), game.wounds('Hero')]).toMatchObject([
      'Heavy HDC, −2 to rolls',
      { sdc: 0, hdc: 8 },
    ]);
  });

  test('at Terminal HDC, care waits for the patient to be stabilised', () => {
    const game = playing('quickDamage');
    game.play('Hero', 'mark-hdc', { hdc: 12 });
    expect(game.plan('Hero', 'care').refusal).toBe('Hero is dying, and must be stabilised first.');
    game.play('Hero', 'treat', { medic: 'spoken' }, 22);
    game.play('Hero', 'care');
    expect(label(game)).toBe('Critical HDC, −4 to rolls');
  });

  test('under TranzFuzion, care stops bleeding and restores Stun', () => {
    const game = playing('tranzfuzion');
    game.hit('Hero', { kind: 'firearm', dc: 4, margin: 95 });
    game.play('Hero', 'care');
    expect(game.wounds('Hero')).toMatchObject({
      hitsLost: 11,
      stunLost: 0,
      bleeding: 0,
      criticals: [2],
    });
  });

  test.each(['tranzfuzion', 'descriptive'])(
    'under %s, the dying are stabilised first',
    (damage) => {
      const game = playing(damage);
      game.hit('Hero', { dc: 6 }, 30);
      expect(game.plan('Hero', 'care').refusal).toMatch(/must be stabilised first/);
      game.play('Hero', 'stabilise', {}, 21);
      expect(label(game)).toBe('Dying');
      game.play('Hero', 'stabilise', {}, 22);
      expect(label(game)).toBe('Unconscious');
      game.play('Hero', 'care');
      expect(game.wounds('Hero')).toMatchObject({ hitsLost: 15, stunLost: 0 });
    },
  );

  test.each([
    ['tranzfuzion', { kind: 'firearm', dc: 4, margin: 95 }, []],
    ['tranzfuzion', { kind: 'firearm', dc: 9, margin: 200 }, []],
    ['descriptive', { dc: 3 }, [11]],
    ['descriptive', { dc: 9 }, [50]],
  ])('under %s, full Hits and Stun leave nothing of %o', (damage, blow, dice) => {
    const game = playing(damage);
    game.hit('Hero', blow, ...dice);
    game.play('Hero', 'mark-hits', { left: 25 });
    game.play('Hero', 'mark-stun', { left: 25 });
    expect([label(game), game.figure('Hero', 'Wound penalty')]).toEqual(['Unhurt', '0']);
  });

  test('one who is knocked out is not Dazed, then or on waking', () => {
    const game = playing('quickDamage');
    game.play('Hero', 'dazed');
    game.play('Hero', 'mark-sdc', { sdc: 11 });
    expect([game.board('Hero').turn.note, game.action('Hero', 'dazed')]).toEqual([
      undefined,
      undefined,
    ]);
    game.play('Hero', 'upkeep');
    expect([label(game), game.plan('Hero', 'attack').refusal]).toEqual(['Critical SDC', undefined]);
  });

  test.each([
    ['quickDamage', 'mark-sdc', { sdc: 11 }],
    ['tranzfuzion', 'mark-stun', { left: 0 }],
    ['descriptive', 'mark-hits', { left: 0 }],
  ])('under %s, the fallen drop a dodge or a plan, and roll nothing', (damage, mark, values) => {
    const game = playing(damage);
    game.play('Hero', order === 'pool' ? 'plan' : 'dodge');
    game.play('Hero', mark, values);
    for (const action of ['initiative', 'skill', 'next', 'attack']) {
      expect(game.plan('Hero', action).refusal).toMatch(/cannot act/);
    }
    game.play('Hero', 'heal');
    expect(game.board('Hero').turn.note ?? '').not.toMatch(/Dodging|Plans/);
  });

  test('a daze does not follow a fighter to other damage rules', () => {
    const game = playing('quickDamage');
    game.play('Hero', 'dazed');
    expect(
      new Game('descriptive', game.fighters, { order }).plan('Hero', 'attack').refusal,
    ).toBeUndefined();
  });

  test('willpower keeps nobody up after the fight', () => {
    const game = playing('descriptive');
    game.play('Hero', 'mark-stun', { left: 0 });
    game.play('Hero', 'push', {}, 10);
    expect(label(game)).toBe('Up on willpower, −4 to rolls');
    game.fighters = game.fighters.map(afterFight);
    expect(label(game)).toBe('Unconscious');
  });

  test('a day of care ends the adrenaline', () => {
    const game = playing('descriptive', { style: 'adrenaline' });
    game.hit('Hero', { dc: 3 }, 11);
    game.play('Hero', 'care');
    expect(label(game)).toBe('Brutal wound, −2 to rolls');
  });

  test('under adrenaline, an old wound that has healed lets no new one be felt', () => {
    const game = playing('descriptive', { style: 'adrenaline' });
    game.play('Hero', 'add-wound', { kind: '3' });
    game.play('Hero', 'calm');
    game.play('Hero', 'mark-stun', { left: 20 });
    game.play('Hero', 'mark-stun', { left: 25 });
    game.play('Hero', 'remove-wound');
    game.hit('Hero', { dc: 3 }, 11);
    expect(game.figure('Hero', 'Wound penalty')).toBe('0');
  });
});

test.each([
  [
    'quickDamage',
    [
      ['mark-hdc', { hdc: 1 }],
      ['mark-sdc', { sdc: 10 }],
    ],
    'Critical SDC, Light HDC',
  ],
  [
    'quickDamage',
    [
      ['mark-hdc', { hdc: 5 }],
      ['mark-sdc', { sdc: 5 }],
    ],
    'Medium HDC, −1 to rolls',
  ],
  ['tranzfuzion', [['mark-stun', { left: 1 }]], 'Shaken, nearly out'],
  [
    'descriptive',
    [
      ['add-wound', { kind: '0' }],
      ['mark-stun', { left: 1 }],
    ],
    'Feeble health, Flesh wound, −4 to rolls',
  ],
  ['descriptive', [['mark-end', { left: 25 }]], 'Fatigue: fair, −2 to rolls'],
])('under %s, the status names what is worst', (damage, marks, expected) => {
  const game = new Game(damage, [hero]);
  for (const [action, values] of marks) game.play('Hero', action, values);
  expect(label(game)).toBe(expected);
});
