#!/usr/bin/env node
import { existsSync, readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { invitation } from './invitation.js';
import { HELP, readOptions } from './options.js';
import { serve } from './serve.js';

const PACKAGE = fileURLToPath(new URL('..', import.meta.url));
const BUILT_APP = join(PACKAGE, 'dist');

try {
  const options = readOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version) console.log(version());
  else await start(options);
} catch (error) {
  fail(`${error instanceof Error ? error.message : error}\nSee firefight --help.`);
}

/**
 * @param {{ host: boolean, port: number, address?: string }} options
 * @returns {Promise<void>}
 */
async function start({ host, port, address }) {
  if (!existsSync(join(BUILT_APP, 'index.html'))) {
    fail(`There is no built app in ${BUILT_APP}. Run npm run build first.`);
  }
  const server = await serve(BUILT_APP, { host, port, address }).catch((error) =>
    fail(whyNotListening(error, port)),
  );
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, server.stop);

  let phones = 'Only this computer can reach it. Add --host for phones (npm start -- --host).';
  if (address) phones = `Phones are sent to ${address}`;
  else if (host) phones = invitation(networkInterfaces(), server.port);
  console.log(`Firefight is at http://localhost:${server.port}/ (Ctrl+C stops it)\n\n${phones}`);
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
