// Runs the seeded tests of the store, and of all that reads outside text, for longer than `npm test`.
import { randomInt } from 'node:crypto';
import { startVitest } from 'vitest/node';

const SEEDED_TESTS = [
  'test/exchange/',
  'test/game/links/fuzz.test.ts',
  'test/game/sharing/simulation.test.ts',
  'test/game/history.test.ts',
  'test/game/patch.test.ts',
  'test/store/model.test.ts',
  'test/rules/core/damage-notation.test.ts',
];
const ONE_HOUR = 3_600_000;

const { FUZZ_TIMES = '30', FUZZ_SEED = `${randomInt(2 ** 30)}` } = process.env;
if (!/^[1-9]\d*$/.test(FUZZ_TIMES) || !/^\d+$/.test(FUZZ_SEED)) {
  console.error('FUZZ_TIMES is a whole number from 1 up, and FUZZ_SEED a whole number from 0 up.');
  process.exit(2);
}
console.log(`To repeat this run: FUZZ_TIMES=${FUZZ_TIMES} FUZZ_SEED=${FUZZ_SEED} npm run fuzz`);

const chosen = process.argv.slice(2);
await startVitest('test', chosen.length > 0 ? chosen : SEEDED_TESTS, {
  run: true,
  testTimeout: ONE_HOUR,
  env: { FUZZ_TIMES, FUZZ_SEED },
});
