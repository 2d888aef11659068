import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { RelayOptions } from '../../bin/relay/relay.js';
import { serve } from '../../bin/serve.js';

export type RelayKind = 'built-in' | 'mosquitto';
export type Relay = { url: string; port: number; stop(): Promise<void> };

const REPOSITORY = join(import.meta.dirname, '../..');

// Debian puts it in sbin, which is not on a user's path.
const MOSQUITTO = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'mosquitto'))
  .find((path) => existsSync(path));

if (!MOSQUITTO) {
  if (process.env.REQUIRE_MOSQUITTO) throw new Error('Mosquitto is not installed.');
  console.warn('Mosquitto is not installed, so the tests against it are skipped.');
}

export const RELAY_KINDS: RelayKind[] = MOSQUITTO ? ['built-in', 'mosquitto'] : ['built-in'];

/**
 * Starts an empty relay on loopback: on `port`, or on a free one. The built-in one serves the built
 * app too, and takes a page from elsewhere only if that is its `address`.
 */
export async function startRelay(
  kind: RelayKind,
  port = 0,
  options: RelayOptions = {},
): Promise<Relay> {
  const server =
    kind === 'built-in'
      ? await serve(join(REPOSITORY, 'dist'), { ...options, port })
      : await startMosquitto(port || (await freePort()));
  return { ...server, url: `ws://127.0.0.1:${server.port}/relay` };
}

async function startMosquitto(port: number) {
  const folder = mkdtempSync(join(tmpdir(), 'mosquitto-'));
  writeManualsFiles(folder, port);
  const broker = spawn(MOSQUITTO, ['-c', join(folder, 'firefight.conf')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const kill = () => broker.kill('SIGKILL');
  process.once('exit', kill);
  const ended = once(broker, 'close').then(() => {
    process.off('exit', kill);
    rmSync(folder, { recursive: true });
  });

  const log: string[] = [];
  await new Promise<void>((running, failed) => {
    createInterface(broker.stderr).on('line', (line) => {
      log.push(line);
      if (line.endsWith(' running')) running();
    });
    ended.then(() => failed(new Error(`Mosquitto did not start:\n${log.join('\n')}`)), failed);
  });
  return {
    port,
    stop() {
      kill();
      return ended;
    },
  };
}

/** The files that the manual gives, with only their folder, the port and the user changed. */
function writeManualsFiles(folder: string, port: number) {
  const manual = readFileSync(join(REPOSITORY, 'docs/hosting.md'), 'utf8');
  for (const [, path, text] of manual.matchAll(/```conf\s+# (\S+)(.*?)```/gs)) {
    const moved = text
      .replaceAll(/\/(etc|run)\/mosquitto/g, folder)
      .replace('listener 9001', `user ${userInfo().username}\nlistener ${port}`);
    writeFileSync(join(folder, basename(path)), moved);
  }
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
