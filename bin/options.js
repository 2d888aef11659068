import { parseArgs } from 'node:util';

const DEFAULT_PORT = 4173;

export const HELP = `Serves Firefight to a browser, with a relay for live tables.

Usage: firefight [--host] [--port NUMBER] [--address URL]

      --host         also serve phones on this network, and show them a QR code
  -p, --port NUMBER  the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --address URL  where phones find the app, if by a name or through a proxy
  -v, --version      print the version
  -h, --help         print this help

A browser keeps characters per address, so keep to one port.`;

/**
 * Reads the command line, and throws an error that names the cause if it is wrong.
 * @param {string[]} args
 * @returns {{ host: boolean, port: number, address?: string, version: boolean, help: boolean }}
 */
export function readOptions(args) {
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'boolean', default: false },
      port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
      address: { type: 'string' },
      version: { type: 'boolean', short: 'v', default: false },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65535) {
    throw new Error(`The port must be a whole number from 0 to 65535, not '${values.port}'.`);
  }
  const address = values.address === undefined ? undefined : readAddress(values.address);
  return { ...values, port, address };
}

/**
 * @param {string} text
 * @returns {string} The app's folder, so ending in a slash.
 */
function readAddress(text) {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) {
    throw new Error(`The address must be a URL such as https://example.org/, not '${text}'.`);
  }
  const { origin, pathname } = new URL(text);
  return origin + pathname.replace(/\/?$/, '/');
}
