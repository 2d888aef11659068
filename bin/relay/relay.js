import { STATUS_CODES } from 'node:http';
import { networkInterfaces } from 'node:os';
import { WebSocketServer } from 'ws';
import { isOwnHost, isOwnPage, networkAddresses } from '../addresses.js';
import { createBroker } from './broker.js';
import { Connections } from './connections.js';
import { LIMITS } from './limits.js';
import { Tables } from './tables.js';

/**
 * @typedef {import('node:http').IncomingMessage} Request
 * @typedef {import('node:http').ServerResponse} Response
 * @typedef {import('node:stream').Duplex} Socket
 * @typedef {Pick<import('node:http').Server, 'address'>} Server
 *
 * @typedef {object} RelayOptions
 * @property {string} [address] The app's public address, where a proxy or a name stands before it.
 * @property {Partial<import('./limits.js').Limits>} [limits]
 * @property {() => number} [now] A clock in milliseconds.
 *
 * @typedef {object} Relay Its handlers call `next` for a request that is not theirs.
 * @property {(request: Request, response: Response, next: () => void) => void} describe
 * @property {(request: Request, socket: Socket, head: Buffer, next?: () => void) => void} upgrade
 * @property {() => Promise<void>} close
 */

const SWEEP_MS = 60_000;

/**
 * The relay for a web server: MQTT over WebSocket at /relay, and /relay.json to say so.
 * @param {Server} server
 * @param {RelayOptions} [options]
 * @returns {Promise<Relay>}
 */
export async function createRelay(server, options = {}) {
  const { address, now = () => performance.now() } = options;
  const limits = { ...LIMITS, ...options.limits };
  const tables = new Tables(limits, now);
  const connections = new Connections(limits, now);
  const broker = await createBroker(tables, limits, now);
  const sweep = setInterval(() => tables.forgetIdle(), SWEEP_MS);
  const sockets = new WebSocketServer({
    noServer: true,
    clientTracking: false,
    autoPong: false,
    // A browser may put a burst of packets in one frame.
    maxPayload: 16 * limits.packetBytes,
    handleProtocols: (offered) => offered.has('mqtt') && 'mqtt',
  });

  return {
    describe(request, response, next) {
      const asked = request.method === 'GET' && pathOf(request) === '/relay.json';
      if (!asked || !isOwnHost(request.headers.host, address)) return next();
      response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
      response.end(
        JSON.stringify({ relay: 'relay', address: address ?? forPhones(server, request) }),
      );
    },

    upgrade(request, socket, head, next) {
      if (pathOf(request) !== '/relay') return next?.();
      if (!isOwnPage(request.headers, address)) return refuse(socket, 403);
      if (connections.full) return refuse(socket, 503);
      sockets.handleUpgrade(request, socket, head, (opened) => {
        broker.handle(connections.add(opened, socket));
      });
    },

    async close() {
      clearInterval(sweep);
      sockets.close();
      connections.closeAll();
      await new Promise((closed) => broker.close(() => closed(undefined)));
    },
  };
}

/**
 * Turns down a request for a WebSocket.
 * @param {Socket} socket
 * @param {number} status
 * @returns {void}
 */
export function refuse(socket, status) {
  const answer = `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`;
  socket.on('error', () => socket.destroy());
  socket.end(answer, () => socket.destroy());
}

/**
 * The network address that this request came to, or else the likeliest. Looked up each time, as a
 * laptop changes networks.
 * @param {Server} server
 * @param {Request} request
 * @returns {string | undefined}
 */
function forPhones(server, request) {
  const { address, port } = /** @type {import('node:net').AddressInfo} */ (server.address());
  if (address !== '0.0.0.0' && address !== '::') return undefined;
  const urls = networkAddresses(networkInterfaces(), port).map(({ url }) => url);
  return urls.find((url) => url === `http://${request.headers.host}/`) ?? urls[0];
}

/**
 * @param {Request} request
 * @returns {string | undefined}
 */
function pathOf(request) {
  return request.url?.split('?')[0];
}
