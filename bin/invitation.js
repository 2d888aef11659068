import encodeQR from 'qr';
import { networkAddresses } from './addresses.js';

const PLAIN_HTTP = `Over plain http a phone works only while it can reach this computer: it cannot install
the app, go offline or use its camera. For those, host the app with HTTPS (docs/hosting.md).`;

/**
 * What to print for phones: each of this computer's network addresses, with its QR code.
 * @param {import('./addresses.js').Interfaces} interfaces
 * @param {number} port
 * @returns {string}
 */
export function invitation(interfaces, port) {
  const codes = networkAddresses(interfaces, port).map(
    ({ name, url }) => `On a phone: ${url} (${name})\n${encodeQR(url, 'term').trimEnd()}`,
  );
  if (codes.length === 0) return 'This computer is on no network, so no phone can reach it.';
  return [...codes, PLAIN_HTTP].join('\n\n');
}
