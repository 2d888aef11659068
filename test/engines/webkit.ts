import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { type Engine, findProgram, PHONE_SIZE } from './engine';

const ADVICE =
  'Install WebKitGTK’s driver and Xvfb (on Debian: sudo apt-get install webkit2gtk-driver xvfb).';

export const webkit: Engine = {
  name: 'WebKit',
  // Under WebDriver, WebKitGTK's browser keeps all site data in memory, as a private window does.
  keepsProfile: false,
  async launch(profile) {
    await shrinkControls(profile);
    const driver = await startDriver(profile);
    try {
      return await openSession(driver);
    } catch (error) {
      driver.stop();
      throw error;
    }
  },
};

async function openSession({ send, stop }) {
  const { sessionId, capabilities } = await send('POST', 'session', { capabilities: {} });
  const session = `session/${sessionId}`;
  const post = (command, body = {}) => send('POST', `${session}/${command}`, body);
  const evaluate = (expression) =>
    post('execute/sync', { script: `return ${expression}`, args: [] });

  const toolbar = await evaluate('outerHeight - innerHeight');
  await post('window/rect', { ...PHONE_SIZE, height: PHONE_SIZE.height + toolbar });

  return {
    version: `WebKitGTK ${capabilities.browserVersion}`,
    goto: (url) => post('url', { url }),
    reload: () => post('refresh'),
    evaluate,
    press: (x, y) => post('actions', { actions: [clickAt(x, y)] }),
    screenshot: async () => Buffer.from(await send('GET', `${session}/screenshot`), 'base64'),
    close: () => send('DELETE', session).finally(stop),
  };
}

function clickAt(x, y) {
  const actions = [
    { type: 'pointerMove', x, y },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerUp', button: 0 },
  ];
  return { type: 'pointer', id: 'mouse', actions };
}

/** A window is never narrower than the browser's own controls, which are wider than a phone. */
async function shrinkControls(home) {
  const folder = join(home, '.config/gtk-3.0');
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, 'gtk.css'), '* { min-width: 0; margin: 0; padding: 0; }');
}

/** WebKitWebDriver, on a screen of its own, as the browser has no headless mode. */
async function startDriver(home) {
  const driverPath = findProgram(['WebKitWebDriver'], ADVICE);
  const screen = spawn(
    findProgram(['Xvfb'], ADVICE),
    ['-displayfd', '1', '-screen', '0', '1280x1024x24'],
    { stdio: ['ignore', 'pipe', 'ignore'] },
  );
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const driver = spawn(driverPath, [`--port=${port}`], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${Number(display)}` },
    stdio: 'ignore',
  });

  async function send(method, path, body = undefined) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  function stop() {
    driver.kill();
    screen.kill();
  }
  await expect(() => send('GET', 'status')).toPass({ timeout: 30_000 });
  return { send, stop };
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}
