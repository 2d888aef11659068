import { describe, expect, test } from 'vitest';
import { afterAction } from '../../../../../src/game/outcome';
import { withWounds } from '../../../../../src/rules/contracts/fighter';
import { classic } from '../../../../../src/rules/cyberpunk/damage/classic/classic';
import { hex } from '../../../../../src/rules/cyberpunk/order/hex/hex';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { drawnMap, fighter, lineValue, openGround, Skirmish } from './skirmish';

const times = (count, play) => Array.from({ length: count }, play);
const dead = (one) => withWounds(one, { fnff3: { boxes: 10, stunned: false } });

describe('a lone player', () => {
  test('moves, attacks and moves again, and then cannot attack', () => {
    const game = new Skirmish([fighter('Ann')]);
    const phases = ['clear', 'shot', 'rough'].map((action) => {
      game.play(action);
      return game.turn().phase;
    });
    expect(phases).toEqual(['first', 'attack', 'second']);
    expect([game.figure('MP left'), game.figure('Hexes left')]).toEqual([9, 4]);
    expect(game.plan('attack').refusal).toBe('The attack phase is over: this is the second move.');
  });

  test('is held to MA hexes a turn with MP to spare, or by option to MA in each move', () => {
    const secondMove = (options) => {
      const game = new Skirmish([fighter('Ann')], { options });
      times(6, () => game.play('clear'));
      expect(game.plan('clear').refusal).toMatch(/^No hexes are left/);
      game.play('shot');
      return game.figure('Hexes left');
    };
    expect(secondMove({})).toBe(0);
    expect(secondMove({ hexCap: 'phase' })).toBe(6);
  });

  test.each([
    [{ mpSpent: 13 }, 'shot', 'Needs 6 MP, with 5 left.'],
    [{ mpSpent: 15 }, 'climb', 'Needs 4 MP, with 3 left.'],
    [{ posture: 'kneeling' }, 'clear', 'Kneeling: stand up first.'],
    [{ posture: 'prone' }, 'rough', 'Prone: crawl, or stand up first.'],
    [{ posture: 'prone' }, 'kneel', 'Prone: stand up first.'],
    [{}, 'crawl', 'Fall prone first.'],
    [{}, 'stand', 'Already standing.'],
    [{}, 'reload', 'Every weapon is full.'],
    [{ phase: 'done' }, 'kneel', 'This turn is over. Start a new one.'],
  ])('with %o is refused %s: %s', (turn, action, reason) => {
    expect(new Skirmish([fighter('Ann', turn)]).plan(action).refusal).toBe(reason);
  });

  test('starts a new turn with full MP and the same posture', () => {
    const game = new Skirmish([fighter('Ann')]);
    game.play('prone');
    game.play('initiative', {}, [5]);
    expect(game.figure('MP left')).toBe(18);
    expect(game.turn()).toMatchObject({ posture: 'prone', phase: 'first' });
  });

  test('pays for a reload over two turns, unless a whole turn goes by', () => {
    const owedAfter = (turns) => {
      const game = new Skirmish([fighter('Ann')]);
      times(2, () => game.play('shot'));
      expect(game.plan('reload').note).toBe('6 of 10 MP');
      expect(game.play('reload').summary).toBe('Began reloading Heavy pistol');
      times(turns, () => game.play('initiative'));
      return game.plan('reload').note;
    };
    expect([owedAfter(1), owedAfter(2)]).toEqual(['4 MP', '10 MP']);
  });

  test('takes two shots at ROF 2 as one action, and the third at −3', () => {
    const game = new Skirmish([fighter('Ann')]);
    const bonuses = times(3, () => {
      const { value } = game.plan('shot', { band: 'pointBlank' }).workings[0];
      game.play('shot');
      return value;
    });
    expect(bonuses.map((bonus) => bonus - bonuses[0])).toEqual([0, 0, -3]);
  });

  test('is running after more than half of MA', () => {
    const game = new Skirmish([fighter('Ann')]);
    times(3, () => game.play('clear'));
    expect(game.plan('attack').settings.modifiers).toEqual([]);
    game.play('clear');
    expect(game.plan('attack').settings.modifiers).toEqual(['running']);
    expect(game.plan('attack').notes.join()).toContain('running (stand-in)');
    expect(game.plan('snap').settings.modifiers).toEqual(['running', 'snap']);
  });

  test('aims for +1 a turn, and loses it by moving', () => {
    const game = new Skirmish([fighter('Ann')]);
    game.play('aim');
    expect(game.plan('aim').refusal).toMatch(/\+1 a turn/);
    game.play('initiative');
    game.play('aim');
    expect(game.plan('attack').settings.modifiers).toEqual(['aim2']);
    game.play('clear');
    expect(game.plan('attack').settings.modifiers).toEqual([]);
  });

  test('is offered as much full auto as the MP buy', () => {
    const game = new Skirmish([fighter('Ann', { mpSpent: 6 })]);
    expect(game.plan('auto').settings).toMatchObject({ weapon: 'assault-rifle', rounds: 20 });
  });
});

describe('an encounter', () => {
  const at = (initiative, more) => ({ initiative, ...more });

  test('runs each phase through everyone, highest first', () => {
    const game = new Skirmish([fighter('Slow', at(5)), fighter('Fast', at(15))]);
    const order = times(6, () => {
      const { heading, now } = game.queue;
      game.play('next', {}, [], now[0]);
      return `${now} ${heading}`;
    });
    expect(order).toEqual([
      'Fast first move',
      'Slow first move',
      'Fast attack',
      'Slow attack',
      'Fast second move',
      'Slow second move',
    ]);
    expect(game.queue.now).toEqual([]);
  });

  test('allows no move in the attack phase, and flags an early shot', () => {
    const game = new Skirmish([fighter('Ann', at(15)), fighter('Bo', at(5))]);
    expect(game.plan('attack').notes.join()).toMatch(/out of turn/);
    game.play('next');
    expect(game.plan('clear').refusal).toBe('Ann has ended the first move.');
    game.play('next', {}, [], 'Bo');
    expect(game.plan('clear').refusal).toMatch(/^This is the attack phase/);
  });

  test.each([
    [9, [], 'cannot act'],
    [10, ['Bo'], 'can act'],
  ])(
    'one killed on initiative 10, whose own is %i, leaves %o to attack',
    (initiative, now, able) => {
      const phase = 'attack';
      const game = new Skirmish([
        fighter('Ann', at(10, { phase })),
        fighter('Bo', at(initiative, { phase })),
      ]);
      const seats = ['Ann', 'Bo'].map((id) => ({ id, hidden: false, due: false }));
      const kill = { changed: [dead(game.scene('Bo').actor)] };
      const { stood } = afterAction({ clock: { turn: 1 }, seats }, game.scene(), 'attack', kill)
        .seats[1];
      game.fight.fighters[1] = { ...kill.changed[0], stood };

      game.play('pass');
      expect(game.queue.now).toEqual(now);
      expect(game.plan('attack', {}, 'Bo').refusal ?? 'can act').toContain(able);
      for (const id of now) game.play('next', {}, [], id);
      expect(game.queue.now).toEqual([]);
    },
  );

  test('lets a side share one roll', () => {
    const player = fighter('Ann', at(7), { kind: 'player' });
    const game = new Skirmish([fighter('Bo', at(12)), fighter('Cy'), player]);
    expect(game.queue.unrolled).toEqual(['Cy']);
    game.play('side');
    expect(game.queue).toMatchObject({ now: ['Bo', 'Cy'], unrolled: [] });
    expect(game.turn('Ann').initiative).toBe(7);
  });

  test('keeps MP spent through a reroll, and clears them with the turn', () => {
    const game = new Skirmish([fighter('Ann', at(7, { mpSpent: 5 })), fighter('Bo')]);
    game.play('initiative');
    expect(game.figure('MP left')).toBe(13);
    expect(hex.newTurn(game.scene()).place.hex).toMatchObject({
      mpSpent: 0,
      initiative: null,
    });
  });
});

describe('on a map', () => {
  const duel = (ground, places, turn) =>
    new Skirmish([fighter('Ann'), fighter('Bo', turn)], { map: drawnMap(ground, places) });

  test('a move pays for its path and turns the token', () => {
    const game = duel('.~..', { Ann: 'D1' });
    expect(game.play('move', { to: 'a1' }).summary).toBe('Moved to A1: 3 hexes, 4 MP');
    expect(game.fight.map.tokens.Ann).toEqual({ hex: 0, facing: 4 });
    expect([game.figure('MP left'), game.figure('Hexes left')]).toEqual([14, 3]);
  });

  test('a move warns when it leaves too little to attack', () => {
    const game = new Skirmish([fighter('Ann', { mpSpent: 10 })], {
      map: drawnMap('......', { Ann: 'A1' }),
    });
    expect(['C1', 'D1', 'F1'].map((to) => game.plan('move', { to }).notes)).toEqual([
      [],
      ['Leaves 5 MP: too little for a regular shot or melee.'],
      ['Leaves 3 MP: too little to attack.'],
    ]);
  });

  test.each([
    ['B1', 'B1 is a wall.'],
    ['C1', 'C1 is out of reach with 18 MP and 6 hexes left.'],
    ['Z9', 'Name a hex from A1 to C1.'],
  ])('a move to %s is refused: %s', (to, reason) => {
    expect(duel('.#.', { Ann: 'A1' }).plan('move', { to }).refusal).toBe(reason);
  });

  test('a hex holds three, not counting the dead', () => {
    const map = openGround(2, 1, { Ann: 'A1', Bo: 'B1', Cy: 'B1', Di: 'B1' });
    const moveIn = (last) =>
      new Skirmish([fighter('Ann'), fighter('Bo'), fighter('Cy'), last], { map }).plan('move', {
        to: 'B1',
      });
    expect(moveIn(fighter('Di')).refusal).toBe('B1 is full: three to a hex at most.');
    expect(moveIn(dead(fighter('Di'))).refusal).toBeUndefined();
  });

  test('an attack starts with the distance, band, cover and posture filled in', () => {
    const plan = duel('.....2.', { Ann: 'A1', Bo: 'G1' }, { posture: 'prone' }).plan('attack');
    expect(plan.settings).toMatchObject({ metres: 18, band: 'medium', cover: '10' });
    expect(lineValue(plan.workings[0], 'Target prone (stand-in)')).toBe(-2);
    expect(duel('.', { Ann: 'A1', Bo: 'A1' }).plan('attack').settings.band).toBe('pointBlank');
  });

  test('a shared hex is Point blank even for a gun whose range is not known', () => {
    const ann = fighter('Ann', {}, { weapons: [{ ...WEAPONS.smg, range: null }] });
    const map = drawnMap('.', { Ann: 'A1', Bo: 'A1' });
    const game = new Skirmish([ann, fighter('Bo')], { map });
    expect(game.plan('attack', { band: 'long' }).settings.band).toBe('pointBlank');
  });

  test.each([
    [{ target: 'Bo' }, undefined],
    [{ target: 'Cy' }, 'No line of sight to Cy.'],
    [{ target: 'Di' }, 'Out of range: this weapon reaches 6 m.'],
    [{ target: 'Bo', several: ['on'], also: ['Cy'] }, 'Cy: No line of sight to Cy.'],
    [{ target: 'none' }, undefined],
  ])('suppressive fire at %j passes no wall and keeps to its range', (values, refusal) => {
    const ann = fighter('Ann', {}, { weapons: [{ ...WEAPONS.smg, range: 3 }] });
    const map = drawnMap('.#....', { Cy: 'A1', Ann: 'C1', Bo: 'E1', Di: 'F1' });
    const others = ['Bo', 'Cy', 'Di'].map((name) => fighter(name));
    const game = new Skirmish([ann, ...others], { map, damage: classic });
    expect(game.plan('attack', { mode: 'suppress', ...values }).refusal).toBe(refusal);
  });

  test('a wall stops a shot, and melee needs a shared hex', () => {
    expect(duel('.#.', { Ann: 'A1', Bo: 'C1' }).plan('shot').refusal).toBe(
      'No line of sight to Bo.',
    );
    const game = duel('..', { Ann: 'A1', Bo: 'B1' });
    expect(game.plan('melee').refusal).toBe('Melee needs a shared hex, and Bo is 1 hex away.');
    game.play('move', { to: 'B1' });
    expect(game.plan('melee').refusal).toBeUndefined();
  });
});

test('stabilising someone costs 6 MP', () => {
  const game = new Skirmish([fighter('Ann', { mpSpent: 7 })], { damage: classic });
  game.play('stabilise');
  expect(game.figure('MP left')).toBe(5);
  expect(game.plan('stabilise').refusal).toBe('Needs 6 MP, with 5 left.');
});
