import { describe, expect, it } from 'vitest';
import { newEncounter } from '../../src/game/encounter';
import { afterAction } from '../../src/game/outcome';
import { numberedNames, withSeats } from '../../src/game/roster';
import { nextTurn, rollForTurn, stillToRoll } from '../../src/game/turns';
import { hurt, play, sceneOf, solo } from '../support/play';

const on = (total) => ({ segments: { total, spent: [] } });
const seating = (...ids) => withSeats(newEncounter('e', 'table', 'Test'), ids);

describe('numbered copies', () => {
  it.each([
    [3, [], ['Ganger 1', 'Ganger 2', 'Ganger 3']],
    [1, [], ['Ganger']],
    [1, ['Ganger'], ['Ganger 2']],
    [2, ['Ganger 4', 'Ganger chief', 'Guard 9'], ['Ganger 5', 'Ganger 6']],
  ])('%i beside %j are %j', (count, inUse, names) => {
    expect(numberedNames('Ganger', count, inUse)).toEqual(names);
  });
});

describe('simultaneous actions', () => {
  const shootDead = (targetTotal) => {
    const fighters = [solo('A', { place: on(9) }), solo('B', { place: on(targetTotal) })];
    const scene = sceneOf(fighters, { clock: { turn: 1 } });
    const shot = play(scene, 'attack', { band: 'pointBlank' }, [9, 1, 6]);
    const encounter = afterAction(seating('A', 'B'), scene, 'attack', shot);
    const after = shot.scene.fighters.map((fighter, index) => ({
      ...fighter,
      stood: encounter.seats[index].stood,
    }));
    return {
      encounter,
      scene: { ...scene, clock: encounter.clock, fighters: after, actor: after[1] },
    };
  };

  it('let one who is killed shoot back unhurt, and stay dead', () => {
    const { encounter, scene } = shootDead(9);
    expect(scene.order.queue(scene).now).toEqual(['B']);
    const reply = play(scene, 'attack', {}, [2]);
    expect(reply.summary).toBe('At A: Miss, 12 against 13');
    expect(reply.after('B').condition).toMatchObject(hurt(10));
    expect(afterAction(encounter, scene, 'attack', reply).seats[1].stood).toBeUndefined();
  });

  it('give no parting shot to one who was to act later', () => {
    const { scene } = shootDead(8);
    expect(scene.order.queue(scene)).toMatchObject({ heading: 'segment 2', now: ['A'] });
  });
});

describe('a new turn', () => {
  const fighters = [
    solo('Player', { place: on(3), condition: hurt(2, true) }),
    solo('Stunned', { kind: 'npc', condition: hurt(2, true) }),
    solo('Dead', { kind: 'npc', condition: hurt(10) }),
  ];
  const step = nextTurn(seating('Player', 'Stunned', 'Dead'), sceneOf(fighters));
  const fight = sceneOf(step.fighters, { clock: step.encounter.clock });

  it('offers the saves that are due', () => {
    expect(step.encounter.clock).toEqual({ turn: 2 });
    const waiting = stillToRoll(step.encounter, fight, fight.order.queue(fight));
    expect(waiting.map(({ id }) => id)).toEqual(['Player', 'Stunned']);
  });

  it('rolls the NPCs’ saves, and then initiative for those who are up', () => {
    const rolls = rollForTurn(
      step.encounter,
      fight,
      ({ kind }) => kind === 'npc',
      () => 4,
    );
    expect(rolls.lines).toEqual([
      'Stunned: Stun save, rolled 4: conscious',
      'Stunned: Initiative 10: acts on 10, 3',
    ]);
    expect(rolls.encounter.seats.map(({ due }) => due)).toEqual([true, false, false]);
  });
});
