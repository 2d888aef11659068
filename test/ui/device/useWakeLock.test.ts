// @vitest-environment happy-dom
import { setImmediate } from 'node:timers/promises';
import { cleanup, renderHook } from '@testing-library/preact';
import { afterEach, expect, test, vi } from 'vitest';
import { useWakeLock } from '../../../src/ui/device/useWakeLock';

function phoneWithWakeLock() {
  const sentinel = new EventTarget();
  const release = vi.fn(() => sentinel.dispatchEvent(new Event('release')));
  const request = vi.fn(async () => Object.assign(sentinel, { release }));
  vi.stubGlobal('navigator', { wakeLock: { request } });
  return { request, release };
}

function setHidden(hidden) {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}

afterEach(() => {
  cleanup();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});

test('holds the screen only while wanted, even if that ends before the lock arrives', async () => {
  const { request, release } = phoneWithWakeLock();
  const { rerender } = renderHook(useWakeLock, { initialProps: false });
  expect(request).not.toHaveBeenCalled();

  rerender(true);
  rerender(false);
  expect(request).toHaveBeenCalledExactlyOnceWith('screen');
  await vi.waitFor(() => expect(release).toHaveBeenCalledOnce());
});

test('asks again at the next tap after a refusal, and not while it holds the lock', async () => {
  const { request } = phoneWithWakeLock();
  request.mockRejectedValueOnce(new Error('Only on a tap'));
  renderHook(() => useWakeLock(true));

  for (let taps = 0; taps < 3; taps++) {
    await setImmediate();
    document.body.click();
  }
  expect(request).toHaveBeenCalledTimes(2);
});

test('asks again on returning to the app', async () => {
  const { request, release } = phoneWithWakeLock();
  renderHook(() => useWakeLock(true));
  await setImmediate();

  release();
  setHidden(true);
  expect(request).toHaveBeenCalledTimes(1);
  setHidden(false);
  expect(request).toHaveBeenCalledTimes(2);
});
