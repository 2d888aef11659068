import { describe, expect, test } from 'vitest';
import { itemWithIds } from '../../../src/game/upgrades/to-2/ids';
import { findAction } from '../../../src/rules/common/dashboard';
import { turnPassed } from '../../../src/rules/common/effects';
import { Form } from '../../../src/rules/core/form';
import { WEAPONS } from '../../../src/rules/cyberpunk/sheet/gear';
import { weaponNamed } from '../../../src/rules/cyberpunk/sheet/gear-names';
import { afterFight } from '../../../src/rules/registry';
import { alone, duel, Firefight, fighter, gun, TORSO } from './damage/classic/firefight';

const pistol = (more) => ({ weapons: [gun('3d6', { rateOfFire: 2, ...more })] });
const refusalOf = (table) => table.plan('attack').refusal;
const passTurn = (table) => {
  table.fight.fighters = table.fight.fighters.map(turnPassed);
};

describe('reliability', () => {
  test.each([
    ['very', 3],
    ['standard', 5],
    ['unreliable', 8],
  ])(
    'a fumbled automatic that is %s jams on %i or under, with no fumble die',
    (reliability, face) => {
      const fumbled = (die) =>
        alone({ weapons: [gun('3d6', { reliability })] }).play('attack', {}, [1, die]);
      expect(fumbled(face).summary).toBe('Fumble: the gun jams');
      expect(fumbled(face + 1).summary).toBe('Fumble: no jam');
    },
  );

  test('a jam outlasts the fight, and takes 1d6 turns to clear', () => {
    const table = alone(pistol());
    table.play('attack', {}, [1, 7, 5]);
    table.fight.fighters = table.fight.fighters.map(afterFight);
    expect(refusalOf(table)).toBe('Gun is jammed.');
    table.play(table.plan('attack').remedy.id, {}, [2]);
    passTurn(table);
    expect(refusalOf(table)).toBe('Gun is jammed: 1 turn left.');
    passTurn(table);
    expect(refusalOf(table)).toBeUndefined();
  });

  test('a gun that goes off spends one more round', () => {
    const table = alone(pistol());
    table.play('attack', {}, [1, 6, 5]);
    expect(table.condition().roundsFired.gun).toBe(2);
  });

  test('a gun that has fired its last round does not go off', () => {
    const { summary } = alone(pistol({ magazine: 1 })).play('attack', {}, [1, 6]);
    expect(summary).toBe('Fumble (6): the gun is empty');
  });

  test('a blade is harmless on a 6, and on a 7 stuck through the next turn', () => {
    const table = alone({ weapons: [WEAPONS.sword] });
    table.play('attack', {}, [1, 6]);
    table.play('attack', {}, [1, 7]);
    passTurn(table);
    expect(refusalOf(table)).toMatch(/stuck/);
    passTurn(table);
    expect(refusalOf(table)).toBeUndefined();
  });
});

describe('a stray shot', () => {
  test('wounds the one who fired it, who has still spent the round', () => {
    const table = alone(pistol());
    table.play('attack', {}, [1, 8, TORSO, 6, 1]);
    expect([table.wounds().damage, table.condition().roundsFired.gun]).toEqual([4, 1]);
  });

  test('from a shotgun does its first damage, on another phone too', () => {
    const strangers = [{ id: 'Bo', name: 'Bo', isPlayer: true }];
    const table = alone(pistol({ damage: '4/3/2d6' }), { strangers });
    const { shots } = table.play('attack', { band: 'long' }, [1, 9, 1]);
    expect(shots[0].values.dice).toBe('4d6');
  });

  test('wounds the ally whom the table names, and never a foe', () => {
    const others = [fighter('Bo'), fighter('Cy'), fighter('Foe', { kind: 'npc' })];
    const table = new Firefight([fighter('Ada', pistol()), ...others]);
    const { keys, name } = table.asks('attack', {}, [1, 9]);
    expect(keys.map(name)).toEqual(['Nobody is near', 'Bo', 'Cy']);
    table.play('attack', {}, [1, 9, 2, TORSO, 6, 1]);
    expect(table.wounds('Cy').damage).toBe(4);
  });
});

describe('sights', () => {
  const added = (fittings, values) => {
    const bonus = (own) =>
      alone({ weapons: [gun('3d6', { fittings: own })] }).plan('attack', {
        band: 'medium',
        ...values,
      }).workings[0].value;
    return bonus(fittings) - bonus([]);
  };
  const ALL = ['laser', 'scope', 'smartgun', 'telescopic'];

  test('full auto takes no scope, and a snap shot only a smartgun', () => {
    const manners = [{}, { mode: 'auto' }, { modifiers: ['snap'] }];
    expect(manners.map((values) => added(ALL, values))).toEqual([5, 3, 2]);
  });

  test('a targeting scope adds only to a smartgun', () => {
    expect([added(['scope']), added(['scope', 'smartgun'])]).toEqual([0, 3]);
  });

  test('running spoils an aim', () => {
    const bonus = (modifiers) => alone({}).plan('attack', { modifiers }).workings[0].value;
    expect([bonus(['aim2']), bonus(['aim2', 'running'])]).toEqual([14 + 2, 14 - 3]);
  });

  test('an ambush is +5, and is not kept for the next attack', () => {
    const table = alone({});
    const bonusWith = (form) => findAction(table.scene(), 'attack').plan(form).workings[0].value;
    const first = new Form({ modifiers: ['ambush'] });
    expect([bonusWith(first), bonusWith(new Form({}, first.remembered()))]).toEqual([19, 14]);
  });

  test('full auto takes no aim', () => {
    const bonus = (modifiers) =>
      alone({}).plan('attack', { mode: 'auto', modifiers }).workings[0].value;
    expect(bonus(['aim3'])).toBe(bonus([]));
  });
});

describe('a grenade with no map', () => {
  const thrower = { weapons: [{ ...WEAPONS.grenade, damage: '1d6', magazine: 0 }] };
  const AT_25 = { metres: 25 };

  test('BODY 6 at 25 m needs 20', () => {
    expect(duel(thrower, {}).plan('attack', AT_25).workings[1].value).toBe(20);
  });

  test('a scatter of 4 still catches the target, and one of 7 does not', () => {
    const near = duel(thrower, {});
    expect(near.play('attack', AT_25, [2, 4, 7, TORSO, 6, 1]).details[0]).toBe(
      '10 against 20: 4 m long and left',
    );
    expect(near.wounds('Bo').damage).toBe(4);
    expect(duel(thrower, {}).play('attack', AT_25, [2, 7, 1]).summary).toBe(
      'Grenade catches nobody',
    );
  });

  test('catches with the chance of a hit, and of half the misses', () => {
    // 8 + 10 + 2 or more is 9 in 100.
    expect(duel(thrower, {}).odds('attack', AT_25)).toEqual({
      'On target': expect.closeTo(0.09),
      'To catch': expect.closeTo(0.09 + 0.91 / 2),
    });
  });

  test.each([
    ['Minerva 9', 'To hit'],
    ['Bombardier', 'To hit'],
    ['Frag-flechette rifle', 'To hit'],
    ['Grenade launcher', 'To catch'],
  ])('a gun called %s, typed or from format 1, has odds “%s”', (name, label) => {
    const { item } = itemWithIds({ type: 'weapon', item: gun('3d6', { name }) });
    for (const weapon of [gun('3d6', weaponNamed(name)), item]) {
      expect(duel({ weapons: [weapon] }, {}).odds('attack')).toHaveProperty(label);
    }
  });

  test('has no called shot', () => {
    expect(duel(thrower, {}).plan('attack', { at: 'head' }).workings[0].value).toBe(8);
  });

  test('gives one hit to each who is near', () => {
    const table = new Firefight([fighter('Ada', thrower), fighter('Bo'), fighter('Cy')]);
    table.play('attack', { ...AT_25, near: ['Cy'] }, [10, 5, TORSO, 6, 1, TORSO, 3, 1]);
    expect([table.wounds('Bo').damage, table.wounds('Cy').damage]).toEqual([4, 1]);
  });

  test('is gone once it is thrown, with nothing to reload', () => {
    const table = duel(thrower, {});
    table.play('attack', AT_25, [2, 7, 1]);
    expect(table.plan('attack')).toMatchObject({
      refusal: expect.stringMatching(/none left/),
      remedy: undefined,
    });
  });
});
