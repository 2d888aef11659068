import { describe, expect, test } from 'vitest';
import { findAction } from '../../../../src/rules/common/dashboard';
import { rollThrough } from '../../../../src/rules/core/replay';
import { feats } from '../../../../src/rules/cyberpunk/downtime/feats';
import { WEAPONS } from '../../../../src/rules/cyberpunk/sheet/gear';
import { broken, jammed } from '../../../../src/rules/cyberpunk/sheet/trouble';
import { afterFight } from '../../../../src/rules/registry';
import { planOf, play, sceneOf, solo } from '../../../support/play';

test('MA 6 and BODY 7 run 18, leap 4.5, carry 70 and lift 280', () => {
  const figures = feats(sceneOf([solo('Ada', { stats: { MA: 6, BODY: 7 } })]));
  expect(figures.map(({ label, text }) => `${label} ${text}`)).toEqual([
    'Run 18 m',
    'Leap 4.5 m',
    'Carry 70 kg',
    'Lift 280 kg',
  ]);
});

test('a linear frame lifts by its own strength', () => {
  const cyberware = [
    { id: 'frame', name: 'Frame', bonuses: [], humanity: 0, active: true, strength: 14 },
  ];
  expect(feats(sceneOf([solo('Ada', { sheet: { cyberware } })])).at(-1).text).toBe('560 kg');
});

describe('getting ready', () => {
  const used = {
    wear: { jacket: { torso: 3, leftArm: 1 } },
    limbDamage: { arm: 21 },
    roundsFired: { smg: 12 },
    spares: { smg: { taken: { standard: 2 }, returned: {} } },
    uses: { booster: 3 },
    effects: [
      { id: 'drug', name: 'Drug', bonuses: [], starts: 0, ends: 5 },
      { id: 'limp', name: 'Limp', bonuses: [], outlastsFight: true },
    ],
  };
  const limb = { at: 'leftArm', useless: 20, destroyed: 30, punch: 1 };
  const cyberware = [{ id: 'arm', name: 'Arm', bonuses: [], humanity: 0, active: true, limb }];
  const spent = sceneOf([solo('Ada', { sheet: { cyberware }, condition: used })]);

  test.each([
    ['mend', { wear: {}, limbDamage: { arm: 0 } }],
    ['restock', { roundsFired: {}, spares: undefined }],
    ['new-night', { luckSpent: 0, uses: undefined, effects: [used.effects[1]] }],
  ])('%s is one step, changes nothing else, and is then not needed', (id, change) => {
    const { scene } = play(spent, id);
    expect(scene.actor.condition).toEqual({ ...spent.actor.condition, ...change });
    expect(findAction(scene, id).refusal).toBeDefined();
  });
});

test('a new night ends the last fight’s turn, even with nothing else to renew', () => {
  const { scene: fighting } = play(sceneOf([solo('Ada')]), 'initiative', {}, [6]);
  expect(fighting.actor.place).not.toEqual({});
  expect(play(fighting, 'new-night').scene.actor.place).toEqual({});
});

test('Restock brings back a thrown grenade, and Mend a jammed gun and a broken blade', () => {
  const { smg, knife } = WEAPONS;
  const grenade = { ...WEAPONS.grenade, magazine: 1 };
  const armed = solo('Ada', { sheet: { weapons: [grenade, smg, knife] } });
  const scene = sceneOf([broken(jammed(armed, smg), knife)]);
  const thrown = {
    ...scene,
    actor: rollThrough(planOf(scene, 'attack').resolve, () => 5).changed[0],
  };
  const refusal = (now, weapon) => planOf(now, 'attack', { weapon: weapon.id }).refusal;
  expect([refusal(thrown, grenade), refusal(thrown, smg)]).not.toContain(undefined);

  const ready = play(play(thrown, 'restock').scene, 'mend').scene;
  expect([refusal(ready, grenade), refusal(ready, smg)]).toEqual([undefined, undefined]);
  expect([refusal(thrown, knife), refusal(ready, knife)]).toEqual(['Knife is broken.', undefined]);
});

describe('IP', () => {
  test('Karate 3 to 4 is 60', () => {
    const scene = learner({ name: 'Karate', countsAs: 'martialarts', style: 'karate', level: 3 });
    expect(play(scene, 'improve').summary).toBe('Karate 4 for 60 IP: 10 left');
  });

  const learner = (skill, sheet = {}) => {
    const skills = [{ id: 'own', name: 'Pilot', stat: 'REF', ...skill }];
    return sceneOf([solo('Ada', { sheet: { skills, improvementPoints: 70, ...sheet } })]);
  };

  test.each([
    [{ level: 0, multiplier: 3 }, 10],
    [{ level: 1 }, 10],
    [{ level: 7 }, 70],
    [{ level: 3, multiplier: 2 }, 60],
  ])('the level after %o costs %i', (skill, cost) => {
    const { sheet } = play(learner(skill), 'improve').scene.actor;
    expect([sheet.skills[0].level, sheet.improvementPoints]).toEqual([skill.level + 1, 70 - cost]);
  });

  test('a level waits until enough is earned', () => {
    const scene = learner({ level: 8 });
    expect(planOf(scene, 'improve').refusal).toBe('Pilot 9 needs 10 more IP.');
    const richer = play(scene, 'earn', { earned: 12 }).scene;
    expect(play(richer, 'improve').summary).toBe('Pilot 9 for 80 IP: 2 left');
  });

  test('Combat Sense is raised as a skill is, and nothing goes past 20', () => {
    const { sheet } = play(learner({ level: 20 }, { combatSense: 5 }), 'improve').scene.actor;
    expect([sheet.combatSense, sheet.improvementPoints]).toEqual([6, 20]);
    expect(planOf(learner({ level: 20 }), 'improve').refusal).toMatch(/no skill to raise/);
  });
});

describe('a facedown', () => {
  // COOL 8 each.
  const ada = solo('Ada', { sheet: { reputation: 2 } });
  const [bo, cy] = ['Bo', 'Cy'].map((id) => solo(id, { kind: 'npc' }));
  const street = sceneOf([ada, bo, cy]);
  const bonusAt = (scene, values) => planOf(scene, 'attack', values).workings[0].value;
  const usual = bonusAt(street, { target: 'Bo' });

  test('is COOL + Reputation + d10 on each side', () => {
    // Two ahead, she wins unless his die is 2 or more over hers: 36 of 100.
    expect(planOf(street, 'facedown').odds()[0].chance).toBeCloseTo(0.64);
    expect(play(street, 'facedown', {}, [3, 5]).summary).toBe('Facedown: neither blinks');
    const won = play(street, 'facedown', {}, [4, 5]);
    expect(bonusAt({ ...won.scene, actor: won.after('Bo') }, { target: 'Ada' })).toBe(usual - 3);
  });

  test('costs the loser 3 against that foe alone, into the fight, until they win one', () => {
    const lost = play(street, 'facedown', {}, [2, 5]).scene;
    const fight = { ...lost, actor: afterFight(lost.actor) };
    expect(['Bo', 'Cy'].map((target) => bonusAt(fight, { target }))).toEqual([usual - 3, usual]);
    expect(bonusAt(play(lost, 'facedown', {}, [9, 1]).scene, { target: 'Bo' })).toBe(usual);
    expect(bonusAt(play(lost, 'new-night').scene, { target: 'Bo' })).toBe(usual);
  });

  test('against a called total leaves a chip for attacks on that foe', () => {
    const { scene, details } = play(sceneOf([ada]), 'facedown', {}, [4, 15]);
    expect(details).toEqual(['14 against 15']);
    expect(bonusAt(scene, { foe: ['facedown-unnamed'] })).toBe(bonusAt(scene, {}) - 3);
    expect(bonusAt(scene, {})).toBe(bonusAt(sceneOf([ada]), {}));
  });
});
