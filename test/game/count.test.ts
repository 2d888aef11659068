// The count of each Cyberpunk turn order, through the store: it never runs backwards.
import { describe, expect, it } from 'vitest';
import { refereeing } from '../support/referee';

describe('segments', () => {
  // Everyone has IM 7.
  const held = async () => {
    const game = await refereeing('fnff3', 'segments', { Holder: 20, Shooter: 16, Other: 13 });
    await game.act('Holder', 'hold');
    return game;
  };

  it('triggers a hold on the segment of the shot that set it off, and then on that less IM', async () => {
    const game = await held();
    await game.act('Shooter', 'attack', { target: 'none' }, [5]);
    expect(await game.act('Holder', 'trigger')).toBe('Hold triggered on 16');
    expect(await game.playOut()).toEqual([
      'segment 16: Holder',
      'segment 13: Other',
      'segment 9: Holder, Shooter',
      'segment 9: Shooter',
      'segment 6: Other',
      'segment 2: Holder, Shooter',
      'segment 2: Shooter',
    ]);
  });

  it('takes a holder’s action before the count as the trigger', async () => {
    const game = await refereeing('fnff3', 'segments', { Holder: 17, Shooter: 16, Other: 13 });
    await game.act('Holder', 'hold');
    await game.act('Shooter', 'next');
    expect(await game.act('Holder', 'next')).toBe('Acted on 16');
    expect(game.moment()).toBe('segment 13: Other');
  });

  it('lets a hold cut in before the action that is about to begin', async () => {
    const game = await refereeing('fnff3', 'segments', { Holder: 17, Shooter: 16, Other: 13 });
    await game.act('Holder', 'hold');
    await game.act('Shooter', 'next');
    await game.act('Holder', 'cut-in');
    expect(game.moment()).toBe('segment 13: Holder');
  });

  it('triggers on the coming segment when nobody has acted since the hold', async () => {
    expect(await (await held()).act('Holder', 'trigger')).toBe('Hold triggered on 16');
  });

  const onTen = async () => {
    const game = await refereeing('fnff3', 'segments', { A: 13, B: 10, C: 12 });
    await game.act('C', 'stunned');
    await game.act('A', 'next');
    return game;
  };

  it('has a latecomer act from the segment that is about to', async () => {
    const game = await onTen();
    expect(await game.add('Late', 19)).toBe('Initiative 19: acts on 10, 3');
    expect(game.moment()).toBe('segment 10: B, Late');
  });

  it('does the same for one who comes round', async () => {
    const game = await onTen();
    await game.act('C', 'stunned');
    expect(game.moment()).toBe('segment 10: B, C');
  });

  it('does the same once the one who was to act has been removed', async () => {
    const game = await onTen();
    await game.remove('B');
    expect(await game.add('Late', 19)).toBe('Initiative 19: acts on 6');
  });

  it.each([
    [14, 'Initiative 14: acts on 7'],
    [25, 'Initiative 25: acts on 10, 3'],
  ])('keeps an action paid for through a reroll of %i', async (total, words) => {
    expect(await (await onTen()).roll('A', total)).toBe(words);
  });

  it('takes any total until someone has acted', async () => {
    const game = await refereeing('fnff3', 'segments', { A: 13 });
    expect(await game.add('Late', 19)).toBe('Initiative 19: acts on 19, 12, 5');
  });

  it('gives no hold back to one who was stunned and comes round', async () => {
    const game = await held();
    await game.act('Holder', 'stunned');
    await game.act('Holder', 'stunned');
    expect(game.scene('Holder').actor.place.segments).toEqual({
      total: 13,
      spent: [20],
    });
  });
});

describe('plain order', () => {
  it('has a latecomer, a reroll and a recovery wait for whoever’s go it is', async () => {
    const game = await refereeing('classic', 'plain', { A: 15, Out: 14, B: 10, C: 5, D: 4 });
    await game.act('Out', 'stunned');
    await game.act('A', 'next');
    await game.add('Late', 19);
    await game.roll('D', 12);
    await game.roll('A', 20);
    await game.act('Out', 'stunned');
    expect(await game.playOut()).toEqual([
      'initiative 10: B',
      'initiative 10: Late',
      'initiative 10: Out',
      'initiative 10: D',
      'initiative 5: C',
    ]);
  });
});

describe('hex phases', () => {
  const attacking = async () => {
    const game = await refereeing('classic', 'hex', { A: 15, Out: 14 });
    await game.act('Out', 'stunned');
    await game.act('A', 'next');
    return game;
  };

  it('has a latecomer and one who comes round join the phase under way', async () => {
    const game = await attacking();
    await game.add('Late', 9);
    await game.act('Out', 'stunned');
    expect((await game.playOut()).slice(0, 4)).toEqual([
      'attack: A',
      'attack: Out',
      'attack: Late',
      'second move: A',
    ]);
  });

  it('does the same for a latecomer who shares their side’s initiative', async () => {
    const game = await attacking();
    await game.add('Late');
    await game.act('A', 'side');
    expect(game.moment()).toBe('attack: A, Late');
  });

  it('leaves one who comes round prone, with no aim', async () => {
    const game = await refereeing('classic', 'hex', { A: 15 });
    await game.act('A', 'aim');
    await game.act('A', 'stunned');
    await game.act('A', 'stunned');
    const { posture, aim } = game.scene('A').actor.place.hex;
    expect([posture, aim]).toEqual(['prone', undefined]);
  });
});
