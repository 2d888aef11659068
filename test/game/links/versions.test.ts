import fc from 'fast-check';
import { expect, it } from 'vitest';
import { revisionToSend, standingOfLink, versionOf } from '../../../src/game/links/versions';
import { SEEDED } from '../../support/seeded';

const record = fc.record({ id: fc.constant('board'), rev: fc.nat(3), turn: fc.nat(5) });
const merge = (held, incoming) =>
  standingOfLink(versionOf(incoming), held && versionOf(held)) === 'newer' ? incoming : held;

it('ends on one record of the highest revision, in any order and with any doubles', () => {
  const deliveries = fc
    .array(record, { minLength: 1 })
    .chain((sent) =>
      fc.tuple(
        fc.constant(sent),
        fc.shuffledSubarray([...sent, ...sent], { minLength: sent.length * 2 }),
      ),
    );
  const property = fc.property(deliveries, ([sent, shuffled]) => {
    const merged = shuffled.reduce(merge, undefined);
    expect(merged).toEqual(sent.reduce(merge, undefined));
    expect(merged.rev).toBe(Math.max(...sent.map(({ rev }) => rev)));
  });
  fc.assert(property, SEEDED);
});

it('raises the revision only when the content has changed', () => {
  const last = versionOf({ id: 'board', rev: 4, turn: 2 });
  expect(revisionToSend({ id: 'board', rev: 0, turn: 2 }, last)).toBe(4);
  expect(revisionToSend({ id: 'board', rev: 0, turn: 1 }, last)).toBe(5);
});
