import * as v from 'valibot';
import { expect, test } from 'vitest';
import { problem } from '../../src/ui/app/notices';

test('a failed check is told in plain words, whatever value it quotes', () => {
  try {
    v.parse(v.number(), 'quota');
  } catch (error) {
    reportStorage(error, 'saved', () => {});
  }
  expect(problem.value?.message).toBe(
    'That could not be saved. A number or a name is past what Firefight can keep.',
  );
});
