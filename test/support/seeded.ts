import type { Die } from '../../src/rules/core/dice';

/** Settings for a property test. `npm run fuzz` multiplies the runs and picks another seed. */
export function seeded(runs: number) {
  const { FUZZ_SEED = 2020, FUZZ_TIMES = 1 } = process.env;
  return { seed: Number(FUZZ_SEED), numRuns: runs * Number(FUZZ_TIMES) };
}

export const SEEDED = seeded(100);

/** Repeatable dice, from a linear congruential generator. */
export function seededDie(seed: number): Die {
  let state = seed >>> 0;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}
