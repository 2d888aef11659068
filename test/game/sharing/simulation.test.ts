// Whole fights over a bad network. docs/sharing-model.md lists what each must keep to.
import { it } from 'vitest';
import { EVERY_TABLE } from '../../support/phone';
import { seeded } from '../../support/seeded';
import { Night } from './simulation/night';

const { seed: first, numRuns } = seeded(EVERY_TABLE.length);
const fights = Array.from({ length: numRuns }, (_, index) => {
  const seed = first + index;
  return [...EVERY_TABLE[seed % EVERY_TABLE.length], seed];
});

it.each(fights)('ends in agreement under %s in %s, from seed %i', async (damage, order, seed) => {
  const night = new Night(seed);
  await night.begin(damage, order);
  night.play();
  night.end();
});
