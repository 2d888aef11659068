import { isIP } from 'node:net';

/** @typedef {ReturnType<typeof import('node:os').networkInterfaces>} Interfaces */

/** Home routers first, then larger networks; last, the ranges of containers and of no router. */
const LIKELIEST = [/^192\.168\./, /^10\./, /^(?!172\.|169\.254\.)/, /^172\./, /^/];

/**
 * This computer's network addresses, starting with the likeliest to be the table's Wi-Fi.
 * @param {Interfaces} interfaces
 * @param {number} port
 * @returns {{ name: string, url: string }[]}
 */
export function networkAddresses(interfaces, port) {
  /** @type {(address: string) => number} */
  const rank = (address) => LIKELIEST.findIndex((range) => range.test(address));
  return Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ ...address, name })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((a, b) => rank(a.address) - rank(b.address))
    .map(({ name, address }) => ({ name, url: `http://${address}:${port}/` }));
}

/** Names that no stranger can own: a computer's own, and those kept for private networks. */
const NOT_FOR_SALE = /^[^.]+$|\.(local|localhost|internal|test|home\.arpa)$/;

/**
 * Whether a request's `Host` can only mean this server. Any other name may be a stranger's, pointed
 * at this computer so that their page passes for the app (DNS rebinding).
 * @param {string | undefined} host
 * @param {string} [address] The public address, if there is one.
 * @returns {boolean}
 */
export function isOwnHost(host, address) {
  const name = parse(`http://${host ?? ''}`)?.hostname;
  if (!name) return false;
  if (address && name === new URL(address).hostname) return true;
  return NOT_FOR_SALE.test(name) || isIP(name.replace(/^\[|\]$/g, '')) !== 0;
}

/**
 * Whether a WebSocket is opened by the app. Every browser names the page's origin; a program that
 * names none could as well name any.
 * @param {import('node:http').IncomingHttpHeaders} headers
 * @param {string} [address] The public address, if there is one.
 * @returns {boolean}
 */
export function isOwnPage({ origin, host }, address) {
  if (origin === undefined) return true;
  if (address && origin === new URL(address).origin) return true;
  return isOwnHost(host) && parse(origin)?.host === host;
}

/**
 * @param {string} url
 * @returns {URL | undefined}
 */
function parse(url) {
  return URL.canParse(url) ? new URL(url) : undefined;
}
