import { describe, expect, test } from 'vitest';
import { downtimeOf } from '../../../../src/rules/common/dashboard';
import { CYBERWARE } from '../../../../src/rules/cyberpunk/cyberware/starters';
import { hurt, planOf, play, sceneOf, solo } from '../../../support/play';
import { alone, duel, TORSO } from '../damage/classic/firefight';

const shown = (scene, label) =>
  downtimeOf(scene)
    .flatMap(({ figures = [] }) => figures)
    .find((figure) => figure.label === label)?.text;

const DOCTOR = { medic: 'other', theirSkill: 'medicaltech', tech: 8, level: 7, name: 'Doc' };

describe('under Classic FNFF', () => {
  /** TECH 5 and First Aid 2. */
  const wounded = (wounds, more = {}) => alone({ wounds, skills: { 'First Aid': 2 }, ...more });
  const treated = (damage, more = {}) => wounded({ damage, care: { skill: 'firstaid' } }, more);

  test('11 damage needs 12, then 22 days with First Aid or 11 with Medical Tech', () => {
    const game = wounded({ damage: 11 });
    expect(game.odds('treatment')).toEqual({ 'To succeed': expect.closeTo(0.6) });
    expect(game.play('treatment', {}, [5]).details).toEqual(['12 against 12']);
    expect(shown(game.scene(), 'Well in')).toBe('22 days');

    expect(game.plan('treatment').refusal).toBe('Only Medical Tech would heal these faster.');
    expect(game.play('treatment', DOCTOR, [2]).summary).toBe(
      'Doc treats the wounds with Medical Tech',
    );
    expect(shown(game.scene(), 'Well in')).toBe('11 days');
    expect(game.play('days').summary).toBe('11 days of healing: well again');
    expect(game.wounds()).toEqual(alone().wounds());
  });

  test('a hospital treats what no roll can', () => {
    const game = wounded({ damage: 38, stabilised: true });
    expect(game.odds('treatment', DOCTOR)).toEqual({ 'To succeed': 0 });
    game.play('hospital');
    expect(shown(game.scene(), 'Well in')).toBe('38 days');
  });

  test('a failed treatment waits for the next day, on which nothing heals', () => {
    const game = wounded({ damage: 11 });
    game.play('treatment', {}, [4]);
    expect(game.plan('treatment').refusal).toMatch(/Let a day pass/);
    game.play('days');
    expect([game.wounds().damage, game.plan('treatment').refusal]).toEqual([11, undefined]);
  });

  test('Luck on one’s own treatment is spent, and the treatment holds', () => {
    const game = wounded({ damage: 11 }, { luck: 3 });
    game.play('treatment', { luck: 2 }, [3]);
    expect([game.condition().luckSpent, game.wounds().care]).toEqual([9, { skill: 'firstaid' }]);
  });

  test('a friend treats one who is stunned, on their own numbers and Luck', () => {
    const medic = { stats: { TECH: 7 }, skills: { 'Medical Tech': 3 }, luck: 1 };
    const game = duel({ wounds: { damage: 12, stunned: true } }, medic);
    expect(game.play('treatment', { luck: 1 }, [2]).details).toEqual(['13 against 13']);
    expect([game.wounds().care.skill, game.condition('Bo').luckSpent]).toEqual(['medicaltech', 10]);
  });

  test('half a point is kept until the next clears the box', () => {
    const game = treated(11);
    game.play('days', { days: 3 });
    expect([game.wounds().damage, shown(game.scene(), 'Points to heal')]).toEqual([10, '9.5']);
    game.play('days', { days: 1 });
    expect([game.wounds().damage, shown(game.scene(), 'Well in')]).toEqual([9, '18 days']);
  });

  test('drugs and nanotech each add 1 a day', () => {
    const days = (aids) => treated(11).plan('days', { aids }).notes;
    expect(days(['drugs'])).toEqual(['Well on day 8.']);
    expect(days(['drugs', 'nanotech'])).toEqual(['Well on day 5.']);
  });

  test('nanosurgeons double the healing, and then antibodies add 1', () => {
    const rate = (...cyberware) => shown(treated(11, { cyberware }).scene(), 'Points a day');
    expect(rate(CYBERWARE.nanosurgeons)).toBe('1');
    expect(rate(CYBERWARE.antibodies, CYBERWARE.nanosurgeons)).toBe('2');
  });

  test('a new wound needs treating anew, and one that is corrected downwards does not', () => {
    const game = treated(6);
    game.play('mark', { box: 5 });
    expect(game.wounds().care.skill).toBe('firstaid');
    game.play('mark', { box: 7 });
    expect(game.wounds().care).toBeUndefined();

    const shot = duel({}, { wounds: { damage: 2, care: { skill: 'firstaid' } } });
    shot.play('attack', {}, [9, TORSO, 4, 1]);
    expect([shot.wounds('Bo').damage, shot.wounds('Bo').care]).toEqual([4, undefined]);
  });

  test('the dying are stabilised first, by someone else, with the place’s bonus', () => {
    const game = wounded({ damage: 22 });
    const [healing] = downtimeOf(game.scene());
    expect(healing.actions.map(({ id }) => id)).toEqual(['be-stabilised', 'heal']);
    const bonus = (where) =>
      game.plan('be-stabilised', { ...DOCTOR, medic: 'Ada', where }).workings[0].value;
    expect(['anywhere', 'ambulance', 'cryotank', 'hospital'].map(bonus)).toEqual([15, 18, 18, 20]);
    game.play('be-stabilised', { ...DOCTOR, where: 'hospital' }, [2]);
    expect(game.wounds().stabilised).toBe(true);
  });

  test('the place counts in a fight too', () => {
    const game = duel({}, { wounds: { damage: 14 } });
    expect(game.plan('stabilise', { where: 'ambulance' }).workings[0].value).toBe(8);
  });

  test('untreated Mortal wounds call for a death save each day, and treated ones for none', () => {
    // Mortal 1, with BODY 6.
    const mortal = { damage: 17, stabilised: true };
    const game = wounded(mortal);
    game.play('days', {}, [5]);
    expect(game.wounds()).toMatchObject({ damage: 17, killed: false });
    expect(game.play('days', {}, [6]).summary).toBe('A day untreated. Death save: Dead');

    const cared = wounded({ ...mortal, care: { skill: 'medicaltech' } });
    cared.play('days', { days: 2 });
    expect(cared.wounds()).toMatchObject({ damage: 15, stabilised: true });
  });

  test('the death state rises 2 a minute, a d10 over it revives, and 10 is final', () => {
    const game = wounded({ damage: 44 });
    expect(game.odds('resuscitate', { minutes: 3 })).toEqual({ 'To revive': expect.closeTo(0.4) });
    expect(game.plan('resuscitate', { minutes: 5 }).refusal).toBe('Death state 10 is final.');
    expect(game.play('resuscitate', { minutes: 3 }, [6]).summary).toBe('Ada is still dead');
    game.play('resuscitate', { minutes: 4 }, [9]);
    expect(game.wounds()).toMatchObject({ damage: 40, stabilised: true, stunned: true });
  });
});

describe('under FNFF the Third', () => {
  const marked = (boxes, stunned) => sceneOf([solo('Ada', { condition: hurt(boxes, stunned) })]);
  const woundsIn = ({ actor }) => actor.condition.wounds.fnff3;

  test('a box is 4 points, and clears when all four have healed', () => {
    const { scene, details } = play(marked(3, true), 'treatment', DOCTOR, [2]);
    expect([details, shown(scene, 'Well in')]).toEqual([['17 against 13'], '12 days']);
    const later = play(scene, 'days', { days: 7 }).scene;
    expect(woundsIn(later)).toMatchObject({ boxes: 2, stunned: false });
    expect(woundsIn(play(later, 'days', { days: 1 }).scene).boxes).toBe(1);
    expect(woundsIn(play(later, 'days').scene)).toEqual({ boxes: 0, stunned: false });
  });

  test('a save keeps the treatment, and a new box ends it', () => {
    const { scene } = play(marked(3), 'treatment', DOCTOR, [2]);
    expect(shown(play(scene, 'save', {}, [1]).scene, 'Well in')).toBe('12 days');
    expect(shown(play(scene, 'mark', { box: 4 }).scene, 'Well in')).toBeUndefined();
  });

  test('one’s own wounds hinder one’s treatment', () => {
    expect(planOf(marked(3), 'treatment').workings[0].value).toBe(5 - 3);
  });

  test('each box past the tenth is −1 to revive', () => {
    const dead = marked(13);
    expect(play(dead, 'resuscitate', { minutes: 2 }, [7]).changed).toEqual([]);
    expect(woundsIn(play(dead, 'resuscitate', { minutes: 2 }, [8]).scene)).toEqual({
      boxes: 9,
      stunned: true,
    });
    expect(planOf(dead, 'resuscitate', { minutes: 4 }).refusal).toBe('No die is high enough.');
  });
});
