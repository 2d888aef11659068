import { describe, expect, it } from 'vitest';
import { findAction } from '../../../../../src/rules/common/dashboard';
import { segments } from '../../../../../src/rules/cyberpunk/order/segments/segments';
import { hurt, planOf, play, sceneOf, solo } from '../../../../support/play';

const on = (total, more) => ({ place: { segments: { total, spent: [], ...more } } });
const fighter = (id, { place = {}, ...condition }, more) => solo(id, { place, condition, ...more });
const alone = (state, sheet) => sceneOf([fighter('A', state, { sheet })]);
const steps = (scene) => segments.panel(scene).steps.map(({ text, state }) => `${text} ${state}`);
const refusalOf = (scene, id) => findAction(scene, id).refusal ?? planOf(scene, id).refusal;
const fight = (...fighters) => sceneOf(fighters, { clock: { turn: 1 } });

describe('a lone player', () => {
  it('rolls d10 + Reaction + Combat Sense + boosts − wounds', () => {
    const boosts = [
      { id: 'b', name: 'Booster', bonuses: [{ to: 'initiative', amount: 1 }], active: true },
    ];
    const rolled = play(alone(hurt(2), { combatSense: 4, boosts }), 'initiative', {}, [6]);
    expect(rolled.summary).toBe('Initiative 17: you act on 17, 10, 3');
  });

  it('is not told to act while dead', () => {
    expect(segments.panel(alone({ ...on(14), ...hurt(10) })).note).toBe('cannot act');
  });

  it('is the only one who is called “you”', () => {
    const refereed = fight(solo('A', on(14)));
    expect(segments.panel(refereed).note).toBe('acts on 14, 7');
  });

  it('has no action on segment 0', () => {
    expect(steps(alone(on(14)))).toEqual(['14 next', '7 later']);
  });

  it('spends an action on an attack, a reload and a full defence', () => {
    const attacked = play(alone(on(17)), 'attack', {}, [5]).scene;
    const defending = play(attacked, 'defend').scene;
    expect(defending.actor.place.defending).toBe(true);
    const reloaded = play(defending, 'reload-medium-pistol').scene;
    expect(steps(reloaded)).toEqual(['17 spent', '10 spent', '3 spent']);
    expect(reloaded.actor.place.defending).toBe(false);
  });

  it('gives up a full defence by rolling for the next turn', () => {
    const defending = play(alone(on(17)), 'defend').scene;
    expect(play(defending, 'initiative', {}, [5]).after('A').place.defending).toBe(false);
  });

  it.each(['attack', 'defend', 'reload-smg'])('may %s at a total of 0 only alone', (id) => {
    const fired = { roundsFired: { smg: 1 } };
    const refereed = (state) => fight(fighter('A', state));
    expect(refusalOf(refereed({ ...on(0), ...fired }), id)).toBe('No action is left this turn.');
    expect(refusalOf(refereed({ ...on(1), ...fired }), id)).toBeUndefined();
    expect(refusalOf(refereed(fired), id)).toBeUndefined();
    expect(refusalOf(alone({ ...on(0), ...fired }), id)).toBeUndefined();
  });

  it.each(['next', 'trigger', 'defend', 'dive', 'reload-smg', 'initiative', 'skill'])(
    'is refused %s while stunned, unless the hit was simultaneous',
    (id) => {
      const state = { ...on(17, { holding: '' }), ...hurt(2, true), roundsFired: { smg: 1 } };
      expect(refusalOf(alone(state), id)).toBe('A cannot act: Stunned.');
      expect(refusalOf(sceneOf([fighter('A', state, { stood: {} })]), id)).toBeUndefined();
    },
  );

  it('adds declared Luck to initiative, and spends it', () => {
    const rolled = play(alone({ luckSpent: 0 }), 'initiative', { luck: 2 }, [5]);
    expect(rolled.summary).toBe('Initiative 15: you act on 15, 8, 1');
    expect(rolled.after('A').condition.luckSpent).toBe(2);
  });

  it('pays IM to hold, and IM again from the segment of the trigger', () => {
    const holding = play(alone(on(17)), 'hold', { until: 'the door opens' }).scene;
    expect(segments.panel(holding).note).toBe('Holding: the door opens');
    expect(steps(holding)).toEqual(['17 spent', '10 next', '3 later']);
    const acted = play(play(holding, 'trigger', {}, [15]).scene, 'next').scene;
    expect(steps(acted)).toEqual(['17 spent', '15 spent', '8 next', '1 later']);
  });

  it('can be triggered from a total under 1, until the turn ends', () => {
    const holding = play(alone(on(5)), 'hold').scene;
    expect(steps(play(holding, 'trigger', {}, [2]).scene)).toEqual(['5 spent', '2 next']);
    expect(segments.panel(play(holding, 'initiative', {}, [1]).scene).note).toBe('you act on 9, 2');
  });

  it('carries a long action into the next turn, unless it is cut short', () => {
    const busy = play(alone(on(10)), 'long', {}, [25]).scene;
    const nextTurn = play(busy, 'initiative', {}, [10]).scene;
    expect(steps(nextTurn)[0]).toBe('15 next');
    expect(steps(play(nextTurn, 'cut').scene)[0]).toBe('18 next');
  });
});

describe('the count', () => {
  it('jumps to the next occupied segment, past the stunned and the dead', () => {
    const queue = segments.queue(
      fight(
        solo('A', on(12)),
        fighter('Stunned', { ...on(20), ...hurt(2, true) }),
        fighter('Dead', { ...on(19), ...hurt(10) }),
        solo('Late'),
      ),
    );
    expect(queue).toMatchObject({ heading: 'segment 12', now: ['A'], unrolled: ['Late'] });
  });

  it('starts above 30 for a higher total', () => {
    expect(segments.queue(fight(solo('A', on(33)))).timeline.from).toBe(33);
  });

  it('has the slower declare first, and the faster act first', () => {
    const queue = segments.queue(
      fight(solo('Slow', { stats: { REF: 3 }, ...on(9) }), solo('Fast', on(9))),
    );
    expect(queue.now).toEqual(['Fast']);
    expect(queue.note).toBe('Declare: Slow, then Fast. Act: Fast, then Slow.');
  });

  it('makes equal Reaction simultaneous', () => {
    expect(segments.queue(fight(solo('A', on(9)), solo('B', on(9)))).now).toEqual(['A', 'B']);
  });

  it('lets a triggered hold cut in where the count stands', () => {
    const holder = solo('A', { stats: { REF: 3 }, ...on(4, { holding: '' }) });
    const { scene } = play(fight(holder, solo('B', on(11))), 'trigger');
    expect(segments.queue(scene)).toMatchObject({ heading: 'segment 11', now: ['A'] });
  });

  it('never runs back for a latecomer', () => {
    const scene = sceneOf([solo('Late', on(20))], {
      clock: { turn: 1, segment: 8 },
    });
    expect(segments.queue(scene).heading).toBe('segment 8');
  });
});
