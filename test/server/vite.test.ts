import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, createServer, type InlineConfig, preview } from 'vite';
import { afterEach, beforeEach, expect, onTestFinished, test } from 'vitest';
import { builtInRelay, presetRelays } from '../../scripts/relays';
import { connect, newTable } from './clients';

let site: InlineConfig;
beforeEach(() => {
  site = { root: mkdtempSync(join(tmpdir(), 'site-')), configFile: false, logLevel: 'silent' };
  writeFileSync(join(site.root, 'index.html'), '<title>A page</title>');
});
afterEach(() => rmSync(site.root, { recursive: true }));

async function buildWith(list) {
  await build({ ...site, plugins: [presetRelays(list)] });
  return JSON.parse(readFileSync(join(site.root, 'dist/relay.json'), 'utf8'));
}

test.each([
  [undefined, {}],
  ['', {}],
  ['wss://a.test/relay, ws://b.test:81,', { relays: ['wss://a.test/relay', 'ws://b.test:81'] }],
])('a build with the presets %j writes %j', async (list, written) => {
  expect(await buildWith(list)).toEqual(written);
});

test.each([
  ['https://a.test/relay', "not 'https://a.test/relay'"],
  ['wss://a.test wss://b.test', "not 'wss://a.test wss://b.test'"],
  ['wss://me:secret@a.test', "not 'wss://me:secret@a.test'"],
  ['wss://a.test:99999', "not 'wss://a.test:99999'"],
  ['wss://a.test,wss://b.test,wss://c.test,wss://d.test', 'names 4 relays; the most is 3'],
])('a build with the presets %j fails', async (list, cause) => {
  await expect(buildWith(list)).rejects.toThrow(cause);
});

const onLoopback = { host: '127.0.0.1', port: 0 };
const plugins = [builtInRelay];

test.each([
  ['vite', async () => (await createServer({ ...site, plugins, server: onLoopback })).listen()],
  ['vite preview', () => preview({ ...site, plugins, preview: onLoopback })],
])('%s has the relay', async (_, start) => {
  await buildWith('');
  const server = await start();
  onTestFinished(() => server.close());
  const [app] = server.resolvedUrls.local;
  expect(await (await fetch(`${app}relay.json`)).json()).toEqual({ relay: 'relay' });
  const phone = await connect(`${app.replace('http', 'ws')}relay`);
  expect(await phone.send(newTable().board, 'turn 1')).toBe('taken');
});
