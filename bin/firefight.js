#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { invitation } from './invitation.js';
import { HELP, readOptions } from './options.js';
import { serveApp } from './serve.js';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const BUILT_APP = join(PACKAGE, 'dist');

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version) console.log(version());
  else start(options);
} catch (error) {
  fail(`${error instanceof Error ? error.message : error}\nSee firefight --help.`);
}

/**
 * @param {{ host: boolean, port: number }} options
 * @returns {void}
 */
function start({ host, port }) {
  if (!existsSync(join(BUILT_APP, 'index.html'))) {
    fail(`There is no built app in ${BUILT_APP}. Run npm run build first.`);
  }
  const server = createServer(serveApp(BUILT_APP));
  server.on('error', (error) => fail(whyNotListening(error, port)));
  server.listen(port, host ? '0.0.0.0' : '127.0.0.1', () => {
    const chosen = /** @type {import('node:net').AddressInfo} */ (server.address()).port;
    const phones = host
      ? invitation(networkInterfaces(), chosen)
      : 'Only this computer can reach it. Add --host for phones (npm start -- --host).';
    console.log(`Firefight is at http://localhost:${chosen}/ (Ctrl+C stops it)\n\n${phones}`);
  });
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {number} port
 * @returns {string}
 */
function whyNotListening(error, port) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `Port ${port} is in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `This user may not listen on port ${port}. Choose another with --port.`;
    default:
      return `Cannot listen on port ${port}: ${error.message}`;
  }
}

/** @returns {string} */
function version() {
  return JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8')).version;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`firefight: ${message}`);
  process.exit(1);
}
