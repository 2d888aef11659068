import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { createRelay, refuse } from './relay/relay.js';

const METHODS = ['GET', 'HEAD'];

/**
 * Serves the built app in `root`, and the relay. Rejects if it cannot listen.
 * @param {string} root
 * @param {{ host?: boolean, port: number } & import('./relay/relay.js').RelayOptions} options
 * @returns {Promise<{ port: number, stop: () => Promise<void> }>}
 */
export async function serve(root, { host, port, ...relayOptions }) {
  const server = createServer();
  const app = serveApp(root);
  const relay = await createRelay(server, relayOptions);
  server.on('request', (request, response) => {
    relay.describe(request, response, () => app(request, response));
  });
  server.on('upgrade', (request, socket, head) => {
    relay.upgrade(request, socket, head, () => refuse(socket, 404));
  });

  async function stop() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([closed, relay.close()]);
  }

  try {
    await once(server.listen(port, host ? '0.0.0.0' : '127.0.0.1'), 'listening');
  } catch (error) {
    await relay.close();
    throw error;
  }
  return { port: /** @type {import('node:net').AddressInfo} */ (server.address()).port, stop };
}

/**
 * Answers requests with the built app in `root`.
 * @param {string} root
 * @returns {import('node:http').RequestListener}
 */
export function serveApp(root) {
  // `dev` looks files up on each request, so a rebuild is served without a restart.
  const files = sirv(root, { dev: true, etag: true, setHeaders });
  return (request, response) => {
    if (!METHODS.includes(request.method ?? '')) {
      response.writeHead(405, { Allow: METHODS.join(', ') }).end();
      return;
    }
    // sirv pipes the file and forgets it: a broken-off download would keep it open for good, and
    // a file that cannot be read would end the process.
    response.once('pipe', (file) => {
      request.once('close', () => file.destroy());
      file.once('error', () => response.destroy());
    });
    // The app needs no ranges, and sirv throws on one that ends before it starts.
    delete request.headers.range;
    files(request, response, () => {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found\n');
    });
  };
}

/**
 * Files under assets/ are named by their content. The rest must be checked on every visit, or a
 * phone would not learn of an update.
 * @param {import('node:http').ServerResponse} response
 * @param {string} path
 * @returns {void}
 */
function setHeaders(response, path) {
  const namedByContent = path.startsWith('/assets/');
  response.setHeader('Cache-Control', namedByContent ? 'max-age=31536000, immutable' : 'no-cache');
  response.setHeader('X-Content-Type-Options', 'nosniff');
}
