import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;

export const HELP = `Serves Firefight to a browser.

Usage: firefight [--host] [--port NUMBER]

      --host         also serve phones on this network, and show them a QR code
  -p, --port NUMBER  the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
  -v, --version      print the version
  -h, --help         print this help

A browser keeps characters per address, so keep to one port.`;

/**
 * Reads the command line, and throws an error that names the cause if it is wrong.
 * @param {string[]} args
 * @returns {{ host: boolean, port: number, version: boolean, help: boolean }}
 */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'boolean', default: false },
      port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
      version: { type: 'boolean', short: 'v', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not '${values.port}'.`);
  }
  return { ...values, port };
}
