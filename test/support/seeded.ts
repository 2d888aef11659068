import type { Die } from '../../src/rules/core/dice';

/** Quick by default; `npm run fuzz` raises the runs and picks another seed. */
export const SEEDED = {
  seed: Number(process.env.FUZZ_SEED ?? 2020),
  numRuns: Number(process.env.FUZZ_RUNS ?? 100),
};

/** Repeatable dice, from a linear congruential generator. */
export function seededDie(seed: number): Die {
  let state = seed >>> 0;
  return (sides) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * sides) + 1;
  };
}
