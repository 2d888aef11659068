// @vitest-environment happy-dom
import { cleanup, renderHook } from '@testing-library/preact';
import { afterEach, expect, test, vi } from 'vitest';
import { useWakeLock } from '../../../src/ui/device/useWakeLock';

function phoneWithWakeLock() {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release }));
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

test('asks again on returning to the app, also after a refusal', () => {
  const { request } = phoneWithWakeLock();
  request.mockRejectedValueOnce(new Error('Battery saver is on'));
  renderHook(() => useWakeLock(true));

  setHidden(true);
  expect(request).toHaveBeenCalledTimes(1);
  setHidden(false);
  expect(request).toHaveBeenCalledTimes(2);
});
