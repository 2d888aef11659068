import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Keeper } from '../../src/live/keeper';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function started() {
  const publish = vi.fn(() => true);
  const keeper = new Keeper(publish);
  keeper.start();
  return { keeper, publish };
}

it('backs off from someone who overwrites each repair, and is quick again after a lull', () => {
  const { keeper } = started();
  const overwrite = () => {
    keeper.hear(true);
    keeper.hear(false);
    const start = performance.now();
    vi.advanceTimersToNextTimer();
    return performance.now() - start;
  };
  for (const least of [200, 400, 800, 1600, 3200, 6400, 12_800, 15_000, 15_000]) {
    expect(overwrite()).toSatisfy((wait) => wait >= least && wait <= least * 1.25);
  }
  keeper.hear(true);
  vi.advanceTimersByTime(60_000);
  expect(overwrite()).toBeLessThanOrEqual(250);
});

it('publishes again when the relay drops a message, and rests once it is echoed', () => {
  const { keeper, publish } = started();
  vi.advanceTimersByTime(2250);
  expect(publish).toHaveBeenCalledTimes(2);
  keeper.hear(true);
  expect(vi.getTimerCount()).toBe(0);
});

it('sends nothing on a new connection to a relay that holds the latest', () => {
  const { keeper, publish } = started();
  keeper.stop();
  keeper.hear(true);
  keeper.start();
  expect(publish).toHaveBeenCalledTimes(1);
});
