import { describe, expect, it } from 'vitest';
import { findAction } from '../../../../../src/rules/common/dashboard';
import { ARMOUR, WEAPONS } from '../../../../../src/rules/cyberpunk/sheet/gear';
import { hurt, linesOf, planOf, play, sceneOf, solo } from '../../../../support/play';

const alone = (change) => sceneOf([solo('A', change)]);
const duel = (target, options) => sceneOf([solo('A'), solo('B', target)], { options });

describe('the text’s example firefight', () => {
  // A roll of 25 against 18 with range is 20 against 13 here, where range comes off the roll.
  it.each([
    ['text', 3, 2],
    ['examples', 4, 3],
  ])('by the %s is PF %i against AV %i', (rounding, pf, av) => {
    const attacker = solo('A', { levels: { Handgun: 8 } });
    const target = solo('B', { stats: { BODY: 2 }, condition: { luckSpent: 0 } });
    const shot = play(
      sceneOf([attacker, target], { options: { rounding } }),
      'attack',
      {},
      [8, 3, 4, 2],
    );

    const boxes = shot.workings.find(({ label }) => label === 'Boxes');
    expect(linesOf(boxes)).toEqual([
      ['PF', pf],
      ['Torso AV', -av],
      ['d6', 4],
      ['Luck', -2],
    ]);
    expect(linesOf(shot.workings.at(-1))).toEqual([
      ['BODY', 2],
      ['Wounds', -3],
    ]);
    expect(shot.after('B').condition).toMatchObject({ ...hurt(3, true), luckSpent: 2 });
  });
});

describe('an attack with no target', () => {
  it('ends in what to say, and what it beats', () => {
    const shot = play(alone(), 'attack', {}, [7]);
    expect(shot.summary).toBe('17 after range, PF 2');
    expect(shot.details).toEqual([
      'Hits difficulty 17 or less: PF 2',
      '12 or less: PF 3',
      '7 or less: PF 4',
      '2 or less: PF 5',
    ]);
    expect(shot.after('A').condition.roundsFired).toEqual({ 'medium-pistol': 1 });
  });

  it('adds one more d10 to a 10, and no more', () => {
    expect(play(alone(), 'attack', {}, [10, 10]).summary).toBe('30 after range, PF 2');
  });

  it.each([
    [[4], 'plain miss'],
    [[5], 'dropped'],
    [[6, 5], 'goes off'],
    [[7, 5], 'jams'],
    [[9], 'ally'],
  ])('fumbles on a 1, then %j: %s', (faces, words) => {
    const shot = play(alone(), 'attack', {}, [1, ...faces]);
    expect(shot.summary).toContain(words);
    expect(shot.shots?.[0]).toBeUndefined();
  });

  it('uses a learned difficulty', () => {
    expect(play(alone(), 'attack', { 'alert-anyone': 12 }, [7]).summary).toBe('Hit, PF 3');
    expect(play(alone(), 'attack', { 'alert-anyone': 18 }, [7]).summary).toBe(
      'Miss, 17 against 18',
    );
  });

  it('lists every term of the bonus, and spends declared Luck', () => {
    const weapon = { ...WEAPONS.smg, accuracy: -1, fittings: ['smartgun', 'telescopic'] };
    const scene = alone({ sheet: { weapons: [weapon] }, condition: { ...hurt(2), luckSpent: 0 } });
    const values = {
      metres: 60,
      mode: 'burst',
      modifiers: ['aim2', 'turning'],
      at: 'head',
      other: 1,
      luck: 3,
    };
    expect(linesOf(planOf(scene, 'attack', values).workings[0])).toEqual([
      ['REF', 9],
      ['Submachinegun', 6],
      ['Accuracy', -1],
      ['Smartgun', 2],
      ['Telescopic sight', 1],
      ['Wounds', -2],
      ['Burst', 3],
      ['Called shot', -4],
      ['Aimed 2 turns', 2],
      ['Turning to face', -2],
      ['Other modifier', 1],
      ['Luck', 3],
      ['Medium range', -10],
    ]);
    const { condition } = play(scene, 'attack', values, [5]).after('A');
    expect(condition).toMatchObject({ luckSpent: 3, roundsFired: { smg: 3 } });
  });

  it.each([
    [{}, { metres: 101 }, 'Out of range'],
    [{ condition: { roundsFired: { 'medium-pistol': 12 } } }, {}, 'empty'],
    [{ condition: { roundsFired: { smg: 28 } } }, { weapon: 'smg', mode: 'burst' }, 'Only 2 left'],
    [{ sheet: { weapons: [{ ...WEAPONS.smg, damage: 'Stun' }] } }, {}, 'names no dice'],
  ])('is refused with its reason (%#)', (change, values, reason) => {
    expect(planOf(alone(change), 'attack', values).refusal).toContain(reason);
  });

  it('is refused to the stunned', () => {
    expect(findAction(alone({ condition: hurt(1, true) }), 'attack').refusal).toContain('Stunned');
  });
});

describe('an attack on a known target', () => {
  it('hits on a tie, and asks no more after a miss', () => {
    expect(play(duel(), 'attack', {}, [2]).summary).toBe('At B: Miss, 12 against 13');
    expect(play(duel(), 'attack', {}, [3, 2, 1]).summary).toBe('At B: No wound (torso)');
  });

  it('asks for no d6 when the armour holds', () => {
    const scene = duel({ sheet: { armour: [ARMOUR.hardSuit] } });
    expect(play(scene, 'attack', {}, [3, 1]).summary).toContain('The armour holds (head)');
  });

  it('counts cover as a layer', () => {
    // Cover of SP 15 and the jacket are the root of 9 + 4, so AV 3 against PF 2.
    expect(play(duel(), 'attack', { cover: '15' }, [3, 2]).summary).toContain('armour holds');
  });

  it.each([
    ['unaware', {}, 11],
    ['alert', {}, 13],
    ['defending', {}, 6],
    ['defending', { fullDefence: 'dodge' }, 11],
  ])('finds a wounded %s target (%j) at %i', (stance, options, difficulty) => {
    const scene = duel({ sheet: { combatSense: 3 }, condition: hurt(2) }, options);
    expect(planOf(scene, 'attack', { stance }).workings[1].value).toBe(difficulty);
  });

  it('rolls no save at 10 boxes, and keeps the overflow', () => {
    const shot = play(duel({ condition: hurt(8) }), 'attack', {}, [3, 1, 6]);
    expect(shot.summary).toBe('At B: 6 boxes (head). Dead, Trauma Team at −4');
  });

  it('on full auto gives a hit for each point of margin, then one save', () => {
    const values = { weapon: 'smg', mode: 'auto', rounds: 20 };
    // 15 + 2 − 5 + 3 is 15 against 13: a torso hit of 2 − 2 + 4 − 2, and a leg hit of 2 + 1 − 2.
    const shot = play(duel(), 'attack', values, [3, 2, 4, 7, 1, 3]);
    expect(shot.after('B').condition).toMatchObject(hurt(3));
    expect(shot.after('A').condition.roundsFired).toEqual({ smg: 20 });
  });

  it('leaves a guest’s wound to their own phone', () => {
    const shot = play(duel({ kind: 'guest' }), 'attack', {}, [8]);
    expect(shot.after('B')).toBeUndefined();
    expect(shot.shots?.[0]).toMatchObject({
      target: { id: 'B' },
      values: { from: 'total', pf: 2 },
    });
  });
});

it('Luck adds to the full-defence die, and to no fixed difficulty', () => {
  const scene = alone({ condition: { luckSpent: 0 } });
  const values = { from: 'total', total: 14, pf: 2, luck: 2 };
  const dodged = play(scene, 'hit', { ...values, stance: 'defending' }, [5]);
  expect(dodged.summary).toBe('Missed: 14 against 15');
  expect(dodged.after('A').condition.luckSpent).toBe(2);
  expect(planOf(scene, 'hit', { ...values, stance: 'alert' }).workings[0].value).toBe(13);
});

it('calls a full defence’s Difficulty unfinished until its die is in', () => {
  const [shown] = planOf(alone(), 'hit', { from: 'total', stance: 'defending' }).workings;
  expect(shown).toMatchObject({ label: 'Difficulty, before the d10', value: 8 });
});

it('shows someone stunned no stance but Unaware, at their Reaction alone', () => {
  const scene = alone({ condition: hurt(2, true) });
  const [toBeHit] = scene.damage.panels(scene);
  expect(toBeHit.figures).toMatchObject([{ label: 'Unaware', text: '8' }]);
});

it.each([
  [0, 'upkeep'],
  [99, undefined],
])('with a save of −2 and %i Luck spent, the new turn asks for %s', (luckSpent, asked) => {
  const scene = alone({ stats: { BODY: 7 }, condition: { ...hurt(9, true), luckSpent } });
  expect(scene.damage.upkeep(scene)?.id).toBe(asked);
});
