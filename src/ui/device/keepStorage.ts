/**
 * Asks the browser not to clear the app's data to make room. Firefox puts the question to the
 * user, so nothing else should wait on this. Plain http has no `navigator.storage`.
 */
export async function keepStorage(): Promise<void> {
  await navigator.storage?.persist();
}
