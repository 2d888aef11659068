import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { connect, newTable, willOn } from './clients';

// A copy of the package with a small stand-in for the built app, so that no build is needed.
let folder: string;
const inPackage = (path) => join(folder, path);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'firefight package '));
  cpSync('bin', inPackage('bin'), { recursive: true });
  cpSync('package.json', inPackage('package.json'));
  symlinkSync(resolve('node_modules'), inPackage('node_modules'), 'junction');
  mkdirSync(inPackage('dist/assets'), { recursive: true });
  for (const file of ['index.html', 'sw.js', 'manifest.webmanifest', 'assets/index-abc.js']) {
    writeFileSync(inPackage(`dist/${file}`), `this is ${file}`);
  }
});

afterEach(() => rmSync(folder, { recursive: true }));

function run(...args) {
  return spawnSync(process.execPath, [inPackage('bin/firefight.js'), ...args], {
    encoding: 'utf8',
  });
}

async function start(...args) {
  const server = spawn(process.execPath, [inPackage('bin/firefight.js'), '--port', '0', ...args], {
    cwd: tmpdir(),
  });
  onTestFinished(() => void server.kill());
  const greeting = String(await once(server.stdout, 'data'));
  const port = /localhost:(\d+)/.exec(greeting)?.[1];
  const get = (path, headers = {}) => fetch(`http://127.0.0.1:${port}${path}`, { headers });
  return { greeting, port, get, server, pid: server.pid };
}

describe('the firefight command', { timeout: 30_000 }, () => {
  test('serves the app from any working folder, to this computer only', async () => {
    const { greeting, get } = await start();
    expect(greeting).toContain('Only this computer can reach it');
    expect(await (await get('/')).text()).toBe('this is index.html');
    expect(await (await get('/?text=shared')).text()).toBe('this is index.html');
  });

  test('lets browsers keep only the files that are named by their content', async () => {
    const { get } = await start();
    for (const [path, type, caching] of [
      ['/', 'text/html;charset=utf-8', 'no-cache'],
      ['/sw.js', 'text/javascript', 'no-cache'],
      ['/manifest.webmanifest', 'application/manifest+json', 'no-cache'],
      ['/assets/index-abc.js', 'text/javascript', 'max-age=31536000, immutable'],
      ['/assets/missing.js', 'text/plain', null],
    ]) {
      const { headers } = await get(path);
      expect([headers.get('content-type'), headers.get('cache-control')]).toEqual([type, caching]);
    }
  });

  test('serves a rebuild without a restart', async () => {
    const { get } = await start();
    writeFileSync(inPackage('dist/sw.js'), 'a newer and longer worker');
    expect(await (await get('/sw.js')).text()).toBe('a newer and longer worker');
  });

  test('serves nothing but the built app, and outlives bad requests', async () => {
    const { get } = await start();
    for (const path of ['/package.json', '/..%2fpackage.json', '/%', '/%00', '/assets/']) {
      expect((await get(path)).status, path).toBe(404);
    }
    expect(await (await get('/sw.js', { Range: 'bytes=5-2' })).text()).toBe('this is sw.js');
  });

  test('answers only GET and HEAD', async () => {
    const { port } = await start();
    const ask = (method) => fetch(`http://127.0.0.1:${port}/sw.js`, { method });
    expect((await ask('HEAD')).status).toBe(200);
    for (const method of ['DELETE', 'POST', 'PUT']) {
      const { status, headers } = await ask(method);
      expect([status, headers.get('allow')]).toEqual([405, 'GET, HEAD']);
    }
  });

  test.runIf(process.platform === 'linux')('closes the file of a broken-off download', async () => {
    // Larger than the socket's buffers, so that it is still being read.
    const size = 32e6;
    writeFileSync(inPackage('dist/large.js'), Buffer.alloc(size));
    const { get, pid } = await start();
    const openFiles = () =>
      spawnSync('ls', ['-l', `/proc/${pid}/fd`], { encoding: 'utf8' }).stdout.match(/large\.js/g) ??
      [];

    const downloads = await Promise.all([1, 2, 3].map(() => get('/large.js')));
    expect(openFiles()).toHaveLength(3);
    for (const { body } of downloads) await body.cancel();
    await expect.poll(openFiles, { timeout: 10_000 }).toEqual([]);
    expect((await (await get('/large.js')).arrayBuffer()).byteLength).toBe(size);
  });

  test('says where its relay is, with no address for phones while on loopback', async () => {
    writeFileSync(inPackage('dist/relay.json'), '{}');
    const answer = await (await start()).get('/relay.json');
    expect(await answer.json()).toEqual({ relay: 'relay' });
    expect(answer.headers.get('cache-control')).toBe('no-store');
  });

  test('sends phones to its public address, as a folder', async () => {
    const { greeting, get } = await start('--address', 'https://Example.org:443/games/firefight');
    const address = 'https://example.org/games/firefight/';
    expect(greeting).toContain(address);
    expect(await (await get('/relay.json')).json()).toEqual({ relay: 'relay', address });
  });

  test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM'] as const)(
    'ends cleanly on %s, with phones connected',
    async (signal) => {
      const { port, server } = await start();
      const table = newTable();
      const phone = await connect(`ws://127.0.0.1:${port}/relay`, willOn(table.here()));
      await phone.listen(table.all);
      server.kill(signal);
      expect(await once(server, 'exit')).toEqual([0, null]);
      await phone.closed;
    },
  );

  test('says so when the port is taken', async () => {
    const { port } = await start();
    const { status, stderr } = run('--port', port);
    expect(stderr).toContain(`Port ${port} is in use`);
    expect(status).toBe(1);
  });

  test('says so when nothing is built', () => {
    rmSync(inPackage('dist'), { recursive: true });
    const { status, stderr } = run();
    expect(stderr).toContain('Run npm run build first');
    expect(status).toBe(1);
  });

  test.each([
    [['--port', 'abc'], "from 0 to 65535, not 'abc'"],
    [['--port', '65536'], "from 0 to 65535, not '65536'"],
    [['--port='], "from 0 to 65535, not ''"],
    [['--port'], 'argument missing'],
    [['--address', 'example.org'], "such as https://example.org/, not 'example.org'"],
    [['--prot', '80'], "Unknown option '--prot'"],
    [['--host', '127.0.0.1'], "Unexpected argument '127.0.0.1'"],
  ])('refuses %j and names the cause', (args, cause) => {
    const { status, stderr } = run(...args);
    expect(stderr).toContain(cause);
    expect(status).toBe(1);
  });

  test('prints its help and its version', () => {
    expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--host') });
    expect(run('--version')).toMatchObject({ status: 0, stdout: `${version}\n` });
  });
});
