import encodeQR from 'qr';

const PLAIN_HTTP = `Over plain http a phone works only while it can reach this computer: it cannot install
the app, go offline or use its camera. For those, host the app with HTTPS (docs/hosting.md).`;

/**
 * What to print for phones: each of this computer's network addresses, with its QR code.
 * @param {ReturnType<typeof import('node:os').networkInterfaces>} interfaces
 * @param {number} port
 * @returns {string}
 */
export function invitation(interfaces, port) {
  const codes = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => {
        const url = `http://${address}:${port}/`;
        return `On a phone: ${url} (${name})\n${encodeQR(url, 'term').trimEnd()}`;
      }),
  );
  if (codes.length === 0) return 'This computer is on no network, so no phone can reach it.';
  return [...codes, PLAIN_HTTP].join('\n\n');
}
