import { describe, expect, test } from 'vitest';
import { settled } from '../../../src/rules/common/able';
import { effectsOn, turnPassed } from '../../../src/rules/common/effects';
import { matchedSkill } from '../../../src/rules/common/matching';
import { fnff3 } from '../../../src/rules/cyberpunk/damage/third/third';
import { SKILL_BOOK } from '../../../src/rules/cyberpunk/sheet/skill-list';
import { newTable } from '../../../src/rules/registry';
import { alone, duel, layer, TORSO } from './damage/classic/firefight';

const KARATE = { stats: { BODY: 8 }, skills: { Karate: 5 } };
const JUDO = { skills: { Judo: 4 } };
const THIRD = { damage: fnff3, table: newTable('table', 'fnff3') };
const statesOf = (table, id) => effectsOn(table.scene(id).actor).map((effect) => effect.id);
const bonusOf = (plan) => plan.workings[0].value;
/** Ada's 9 and Bo's 2, which works for any of these moves. */
const WORKS = [9, 2];

function grappling(bo = {}) {
  const table = duel(JUDO, bo);
  table.play('grapple', { move: 'grapple' }, WORKS);
  return table;
}

describe('martial arts', () => {
  test.each([
    ['Karate', 'karate'],
    ['Martial Arts: Tae Kwon Do', 'taekwondo'],
    ['  MUAY THAI ', 'thaiboxing'],
    ['Thai Boxing', 'thaiboxing'],
    ['Martial Art (Boxing)', 'boxing'],
    ['Martial Arts', undefined],
  ])('“%s” is a martial art, of the style %s', (name, style) => {
    expect(matchedSkill(SKILL_BOOK, name)).toEqual({ name, countsAs: 'martialarts', style });
  });

  test('Karate 5, REF 8 and BODY 8 kick at 15, for 1d6+6', () => {
    const table = alone(KARATE);
    expect(bonusOf(table.plan('attack', { weapon: 'kick' }))).toBe(15);
    expect(table.play('attack', { weapon: 'kick' }, [5]).summary).toBe('20 in melee, for 1d6+6');
  });

  test('Brawling adds to neither', () => {
    const table = alone({ stats: { BODY: 8 }, skills: { Brawling: 5 } });
    expect(table.play('attack', { weapon: 'kick' }, [5]).summary).toBe('18 in melee, for 1d6+1');
  });

  test('each blow takes the skill that is best at it', () => {
    const table = alone({ skills: { Boxing: 3, Savate: 3 } });
    const bonuses = ['punch', 'kick'].map((weapon) => bonusOf(table.plan('attack', { weapon })));
    expect(bonuses).toEqual([8 + 3 + 3, 8 + 3 + 4]);
  });

  test('a skill of one’s own has the bonuses that are typed on it', () => {
    const table = alone({ skills: { 'Gun Fu': 2 } });
    Object.assign(table.scene().actor.sheet.skills[1], {
      countsAs: 'martialarts',
      keys: { kick: 4 },
    });
    expect(table.play('attack', { weapon: 'kick' }, [5]).summary).toBe('19 in melee, for 1d6+2');
  });

  test('under FNFF the Third the level goes into the PF: (3.5 + 1 + 5) ÷ 5 is 2', () => {
    const table = alone(KARATE, THIRD);
    expect(table.play('attack', { weapon: 'kick' }, [5]).summary).toBe('20 in melee, PF 2');
  });

  test('a block has its key bonus, and a declared dodge is worth 2 more for one turn', () => {
    const table = duel({}, KARATE);
    const defence = () => table.plan('attack', { weapon: 'punch' }).workings[1].value;
    expect(defence()).toBe(8 + 5 + 2);
    table.play('dodge', {}, [], 'Bo');
    expect(defence()).toBe(17);
    expect(bonusOf(table.plan('attack', {}, 'Bo'))).toBe(14 - 3);
    table.fight.fighters = table.fight.fighters.map(turnPassed);
    expect(defence()).toBe(15);
  });

  test('the guard is that of the style which defends best, and has been learned', () => {
    const guard = (skills) =>
      duel({}, { skills }).plan('attack', { weapon: 'punch' }).workings[1].value;
    expect([guard({ Karate: 3, Aikido: 2 }), guard({ Aikido: 0 })]).toEqual([8 + 2 + 4, 8]);
  });

  test('a dodge’s −3 is on stabilising, and on a dash from suppressive fire', () => {
    const table = duel({}, { wounds: { damage: 14 } });
    const bonuses = () =>
      [table.plan('stabilise'), table.plan('hit', { from: 'zone' })].map(bonusOf);
    const before = bonuses();
    table.play('dodge');
    expect(bonuses()).toEqual(before.map((bonus) => bonus - 3));
  });

  test('under FNFF the Third that guard counts against a blow, and not a shot', () => {
    const table = duel({}, KARATE, THIRD);
    const difficulty = (weapon) => table.plan('attack', { weapon }).workings[1].value;
    expect([difficulty('gun'), difficulty('punch')]).toEqual([6, 8]);
  });
});

describe('moves', () => {
  test.each(['throw', 'hold', 'choke'])('a %s needs a grapple first', (move) => {
    expect(duel(JUDO, {}).plan('grapple', { move }).refusal).toMatch(/grapple Bo first/);
    expect(grappling().plan('grapple', { move }).refusal).toBeUndefined();
  });

  test('a tie goes to the defender, and leaves no state', () => {
    const table = duel(JUDO, {});
    const { summary } = table.play('grapple', { move: 'grapple' }, [2, 8]);
    expect(summary).toBe('At Bo: Grapple resisted: 16 against 16');
    expect(statesOf(table, 'Bo')).toEqual([]);
  });

  test('a throw does 1d6 and the level, leaves them prone, and is saved against at −2', () => {
    const table = grappling();
    table.play('grapple', { move: 'throw' }, [...WORKS, TORSO, 2, 5]);
    expect(table.wounds('Bo')).toMatchObject({ damage: 2 + 4 - 2, stunned: true });
    expect(statesOf(table, 'Bo')).toEqual(['prone']);
  });

  test('the save is owed even where the armour stops the throw', () => {
    const table = grappling({ armour: [layer(20)] });
    table.play('grapple', { move: 'throw' }, [...WORKS, TORSO, 5]);
    expect(table.wounds('Bo')).toMatchObject({ damage: 0, stunned: true });
  });

  test('one who is held is immobile until they beat the total of the hold', () => {
    const table = grappling();
    table.play('grapple', { move: 'hold' }, [3, 2]);
    expect(table.plan('attack', {}, 'Bo').refusal).toMatch(/held/);
    expect(table.plan('dodge', {}, 'Bo').refusal).toMatch(/held/);
    expect(bonusOf(table.plan('attack'))).toBe(14 + 4);
    expect(table.play('escape', {}, [10, 5], 'Bo').summary).toBe(
      'Still in their grip: 23 against 23',
    );
    table.play('escape', {}, [10, 6], 'Bo');
    expect(statesOf(table, 'Bo')).toEqual([]);
  });

  test('a choke ignores armour and bonuses, and is kept up once a turn with no roll', () => {
    const table = grappling({ armour: [layer(20), layer(12, { implanted: true })] });
    table.play('grapple', { move: 'choke' }, [...WORKS, 5, 1]);
    expect(table.plan('grapple', { move: 'choke' }).refusal).toMatch(/once a turn/);
    table.fight.fighters = table.fight.fighters.map(turnPassed);
    table.play('grapple', { move: 'choke' }, [6, 1]);
    expect(table.wounds('Bo').damage).toBe(3 + 4);
    expect(table.scene('Bo').actor.sheet.armour).toHaveLength(2);
  });

  test('a grip ends when its keeper goes down', () => {
    const table = grappling();
    table.play('stunned');
    table.fight = settled(table.fight);
    expect(statesOf(table, 'Bo')).toEqual([]);
  });

  test('a sweep is −2 on their next attack and +2 on one’s own, once each', () => {
    const table = duel(JUDO, {});
    table.play('grapple', { move: 'sweep' }, WORKS);
    const bonuses = () => ['Ada', 'Bo'].map((id) => bonusOf(table.plan('attack', {}, id)));
    expect(bonuses()).toEqual([16, 12]);
    for (const id of ['Ada', 'Bo']) table.play('attack', { band: 'extreme' }, [2], id);
    expect(bonuses()).toEqual([14, 14]);
  });

  test('a weapon that is knocked away has to be picked up', () => {
    const table = duel(JUDO, {});
    table.play('grapple', { move: 'disarm' }, WORKS);
    expect(table.plan('attack', {}, 'Bo').refusal).toBe('Gun is dropped.');
    table.play('pick-up-gun', {}, [], 'Bo');
    expect(table.plan('attack', {}, 'Bo').refusal).toBeUndefined();
  });

  test('a throw’s damage that cannot be read is refused', () => {
    expect(alone({}).plan('resist', { move: 'throw', dice: 'lots' }).refusal).toBeTruthy();
  });

  test('a move at someone on another phone ends in a shot that their phone finishes', () => {
    const ada = alone(JUDO, { strangers: [{ id: 'Bo', name: 'Bo' }] });
    const [shot] = ada.play('grapple', { move: 'grapple' }, [9]).shots;
    const bo = alone({});
    bo.play(shot.actionId, { ...shot.values, by: 'Ada' }, [2]);
    expect(effectsOn(bo.scene().actor)).toMatchObject([{ id: 'grappled', by: 'Ada', toBeat: 23 }]);
  });
});
