// The rulebook's holds, jams and facedowns, as the hex game meets them.

import { describe, expect, test } from 'vitest';
import { settled } from '../../../../../src/rules/common/able';
import { effectsOn, withEffect } from '../../../../../src/rules/common/effects';
import { fire } from '../../../../../src/rules/common/magazine';
import { OFF_BALANCE } from '../../../../../src/rules/cyberpunk/melee/states';
import { WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { dropped, jammed } from '../../../../../src/rules/cyberpunk/sheet/trouble';
import { fighter, openGround, Skirmish } from './skirmish';

const { heavyPistol, assaultRifle, grenade } = WEAPONS;
const grip = (id) => ({ id, name: id, bonuses: [], isShown: true, by: 'Bo', toBeat: 15 });
const AT_BO = { kind: 'grenade', hex: 'E1' };

function game(ada = fighter('Ada'), bosHex = 'E1') {
  return new Skirmish([ada, fighter('Bo')], { map: openGround(9, 3, { Ada: 'A1', Bo: bosHex }) });
}

describe('a blast that is aimed at a hex', () => {
  const bonusOf = (table, values = AT_BO) => table.plan('blast', values).workings[0].value;

  test('uses up what was for one attack', () => {
    const table = game(withEffect(fighter('Ada'), OFF_BALANCE));
    expect(bonusOf(table)).toBe(8 - 2);
    table.play('blast', AT_BO);
    expect(effectsOn(table.scene().actor)).toEqual([]);
  });

  test('is at −3 if it is meant to catch one who has faced the thrower down', () => {
    const table = game();
    table.play('facedown', { target: 'Bo' }, [1, 10]);
    expect([bonusOf(table), bonusOf(table, { ...AT_BO, hex: 'H1' })]).toEqual([5, 8]);
  });

  test('is refused to one who is held, or has dropped it', () => {
    const held = game(withEffect(fighter('Ada'), grip('held')), 'A1');
    expect(held.plan('blast', AT_BO).refusal).toMatch(/held/);
    expect(game(dropped(fighter('Ada'), grenade)).plan('blast', AT_BO)).toMatchObject({
      refusal: 'Grenade is dropped.',
      remedy: { label: 'Pick up' },
    });
  });

  test('can be anything that is thrown as a grenade', () => {
    const weapons = [{ ...grenade, id: 'frag', blasts: undefined }];
    expect(game(fighter('Ada', {}, { weapons })).plan('blast', AT_BO).settings.weapon).toBe('frag');
  });
});

test('with no map, a grenade’s attack does not say that it hits one target', () => {
  const table = new Skirmish([fighter('Ada'), fighter('Bo')]);
  expect(table.plan('attack', { weapon: 'grenade' }).notes.join()).not.toMatch(/one target/);
  expect(game().plan('attack', { weapon: 'grenade' }).notes.join()).toMatch(/one target/);
});

describe('a gun that is out of use', () => {
  const ada = jammed(fire(fighter('Ada'), heavyPistol, 1), heavyPistol);

  test('is not cleared by Reload, nor reloaded while it is being cleared', () => {
    const table = game(ada);
    expect(table.plan('reload').refusal).toBe('Heavy pistol is jammed.');
    table.play('clear-heavy-pistol', {}, [2]);
    expect(table.plan('reload').refusal).toBe('Heavy pistol is jammed: 2 turns left.');
  });

  test('leaves Reload and a shot to the other gun', () => {
    const table = game(fire(ada, assaultRifle, 1));
    expect(table.plan('shot').settings.weapon).toBe(assaultRifle.id);
    expect(table.play('reload').summary).toBe('Reloaded Assault rifle');
  });
});

describe('hand to hand', () => {
  test.each(['grapple', 'sweep', 'disarm'])('a %s costs its 4 MP', (move) => {
    const table = game(fighter('Ada'), 'A1');
    table.play('grapple', { move, target: 'Bo' });
    expect(table.turn().mpSpent).toBe(4);
  });

  test('one who is held neither aims nor kneels', () => {
    const table = game(withEffect(fighter('Ada'), grip('held')), 'A1');
    for (const id of ['aim', 'kneel']) expect(table.plan(id).refusal).toMatch(/held/);
  });

  test('a grip ends when its keeper walks away', () => {
    const table = game(withEffect(fighter('Ada'), grip('held')), 'A1');
    table.play('move', { to: 'B1' }, [], 'Bo');
    expect(effectsOn(settled(table.fight).fighters[0])).toEqual([]);
  });
});

test('one who has moved this turn cannot aim', () => {
  const table = game();
  table.play('move', { to: 'B1' });
  expect(table.plan('aim').refusal).toMatch(/without moving/);
});

test('one who fails a stun save is prone, and still is on coming round', () => {
  const table = game();
  table.play('hit', { pf: 1 }, [2, 3, 10]);
  table.fight = settled(table.fight);
  table.play('upkeep', {}, [1]);
  expect(table.turn().posture).toBe('prone');
});
