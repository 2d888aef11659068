import { expect, test } from 'vitest';
import { causeOf } from '../../src/ui/app/notices';

test.each([
  ['QuotaExceededError', 'storage is full'],
  ['SecurityError', 'refuses this site storage'],
  ['InvalidStateError', 'connection to storage was lost'],
])('the browser’s %s is told in plain words', (name, words) => {
  expect(causeOf(new DOMException('', name))).toContain(words);
});
