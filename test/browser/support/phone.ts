import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  chromium,
  expect,
  type Page,
} from '@playwright/test';
import { serveApp } from '../../../bin/serve.js';
import { launchOptions } from '../../../scripts/chromium.js';
import { Hand } from './hand';
import { clickDeliberately, neverFumble } from './taps';

export { expect };

/** A name for loopback that the browser does not trust, like a computer on the table's Wi-Fi. */
export const LAN_HOST = 'laptop.test';
const OWN_HOSTS = ['127.0.0.1', LAN_HOST];

/** Launch options under which the browser finds that name. */
export const ON_LAN = {
  ...launchOptions,
  args: [
    ...launchOptions.args,
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
    '--no-proxy-server',
  ],
};

export const TV = { viewport: { width: 1280, height: 720 }, isMobile: false, hasTouch: false };

// What the running test has seen go wrong, and what it has opened, on all of its phones.
const problems: string[] = [];
const cleanUps: (() => Promise<unknown>)[] = [];

/** Fails on an uncaught error, a blocked resource or a request to another host, on any phone. */
export const test = base.extend<{ watched: undefined; hand: Hand }>({
  hand: ({ page }, use) => use(new Hand(page)),
  watched: [
    async ({ context }, use) => {
      await prepare(context);
      await use(undefined);
      for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
      expect(problems.splice(0)).toEqual([]);
    },
    { auto: true },
  ],
});

async function prepare(context: BrowserContext) {
  await clickDeliberately(context);
  await neverFumble(context);
  context.on('weberror', (thrown) => problems.push(`Uncaught: ${thrown.error().stack}`));
  context.on('console', (message) => {
    if (message.text().includes('Content Security Policy')) problems.push(message.text());
  });
  context.on('request', noteOtherHost);
  context.on('page', (page) => page.on('websocket', noteOtherHost));
}

function noteOtherHost(request: { url(): string }) {
  const { protocol, hostname } = new URL(request.url());
  if (/^(http|ws)/.test(protocol) && !OWN_HOSTS.includes(hostname)) {
    problems.push(`Request to another host: ${request.url()}`);
  }
}

export function whenTestEnds(cleanUp: () => Promise<unknown>) {
  cleanUps.push(cleanUp);
}

/** A further phone with its own storage. It is closed when the test ends. */
export async function newPhone(browser: Browser, options?: BrowserContextOptions) {
  const context = await browser.newContext(options);
  await prepare(context);
  cleanUps.push(() => context.close());
  return context.newPage();
}

/** A phone whose storage outlives its browser: each `open` closes the browser and starts it anew. */
export async function persistentPhone() {
  const profile = await mkdtemp(join(tmpdir(), 'firefight-profile-'));
  let context: BrowserContext | undefined;
  const close = async () => context?.close();
  cleanUps.push(() => rm(profile, { recursive: true, maxRetries: 5 }), close);

  async function open() {
    await close();
    context = await chromium.launchPersistentContext(profile, launchOptions);
    await prepare(context);
    return context.newPage();
  }
  return { open, close };
}

/** A server that this test alone uses, and may stop. `path` starts and ends with a slash. */
export async function startServer({ root = 'dist', path = '/' } = {}) {
  const app = serveApp(root);
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) return response.writeHead(404).end();
    request.url = request.url.slice(path.length - 1);
    app(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  async function stop() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await closed;
  }
  cleanUps.push(stop);
  return { url: `http://127.0.0.1:${port}${path}`, stop };
}

/** Waits until the service worker has stored the whole app and answers for this page. */
export async function offlineReady(page: Page) {
  const state = () => page.evaluate(() => navigator.serviceWorker.controller?.state);
  await expect.poll(state, { timeout: 20_000 }).toBe('activated');
}

/** axe finds nothing, and the page does not scroll sideways. */
export async function expectAccessible(page: Page) {
  await page.getByRole('heading', { level: 1 }).waitFor();
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(found).toEqual([]);

  const overflow = await page.evaluate(() => {
    const { scrollWidth, clientWidth } = document.documentElement;
    return scrollWidth - clientWidth;
  });
  expect(overflow, 'pixels of sideways scroll').toBe(0);
}
