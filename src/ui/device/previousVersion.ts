/** Where the service worker looks for a file that is not part of its own version. */
export const PREVIOUS_VERSION_CACHE = 'firefight-previous-version';

/**
 * An update deletes the old version's files, yet another tab may be in mid-fight on that version
 * with screens still to load. This sets a copy aside for it, in place of any earlier copy.
 */
export async function keepPreviousVersion(scope: string): Promise<void> {
  await caches.delete(PREVIOUS_VERSION_CACHE);
  const previous = await caches.open(PREVIOUS_VERSION_CACHE);
  const precache = await caches.open(`workbox-precache-v2-${scope}`);
  for (const request of await precache.keys()) {
    const response = await precache.match(request);
    if (response) await previous.put(request, response);
  }
}
