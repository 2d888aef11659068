// What the line itself costs: its code is built apart, and run in the app's page under its policy.
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { build } from 'vite';
import { expect, LAN_HOST, ON_LAN, test } from '../browser/support/phone';
import { startRelay } from '../support/relays';
import { RUNS, slowDown, spreadOf } from './measure';

test.use({ launchOptions: ON_LAN });

const LINKS = JSON.parse(readFileSync('test/fixtures/links/version-1.json', 'utf8'));
const BOARD = LINKS['board, fnff3 in hex'].holds;

async function serveModules(page) {
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    base: './',
    build: {
      write: false,
      assetsDir: '',
      rolldownOptions: {
        input: ['src/live/line.ts', 'src/live/seals.ts', 'src/exchange/keys.ts'],
        preserveEntrySignatures: 'strict',
        output: { entryFileNames: '[name].js' },
      },
    },
  });
  await page.route('**/apart/*', (route) => {
    const { code } = output.find(({ fileName }) => fileName === basename(route.request().url()));
    return route.fulfill({ contentType: 'text/javascript', body: code });
  });
}

async function measure({ secret, board, runs }) {
  const { openLine } = await import('/apart/line.js');
  const { Seals, unpack } = await import('/apart/seals.js');
  const { keysFrom } = await import('/apart/keys.js');
  const [referee, player] = [1, 2].map((seed) => keysFrom(new Uint8Array(32).fill(seed)));
  const invitation = { relays: [`ws://${location.host}/relay`], secret, referee: referee.public };
  const times = {};
  const timed = async (name, work) => {
    // Nobody taps again within a quarter of a second.
    await new Promise((done) => setTimeout(done, 250));
    const start = performance.now();
    const result = await work();
    times[name] = [...(times[name] ?? []), performance.now() - start];
    return result;
  };

  let arrive;
  const listener = { onLetter: () => arrive(), onPresence() {}, onState() {} };
  const [one, another] = [
    openLine(invitation, { as: 'referee', keys: referee }, listener),
    openLine(invitation, { as: 'player', keys: player }, listener),
  ];
  const carry = (line, run) =>
    new Promise((resolve) => {
      arrive = resolve;
      line.say({ board, run });
    });
  await carry(one, 'first');

  const [writer, reader] = [new Seals(invitation, referee), new Seals(invitation, player)];
  const topic = { kind: 'board', owner: referee.public };
  let sealed;
  for (let run = 0; run < runs; run++) {
    sealed = await timed('Seal', () => writer.sealLetter(topic, JSON.stringify(board)));
    await timed(
      'Open',
      () => reader.postmarkOf(topic, sealed) && unpack(reader.openLetter(topic, sealed)),
    );
    await timed('Turn away', () => reader.postmarkOf(topic, sealed.toReversed()));
    await timed('Referee to player', () => carry(one, run));
    await timed('Player to referee', () => carry(another, run));
  }
  await Promise.all([one.close(), another.close()]);
  return { times, bytes: sealed.length };
}

test('sealing, opening and carrying a letter, on plain http', async ({ page }) => {
  const complaints = [];
  page.on('console', (message) => message.type() === 'error' && complaints.push(message.text()));
  await serveModules(page);
  const port = Number(process.env.PORT ?? 4180);
  const address = `http://${LAN_HOST}:${port}/`;
  const relay = await startRelay('built-in', port, { address });
  await page.goto(address);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await slowDown(page);

  const secret = randomBytes(16).toString('base64url');
  const { times, bytes } = await page.evaluate(measure, { secret, board: BOARD, runs: RUNS });
  console.log(`A board of ${JSON.stringify(BOARD).length} characters, ${bytes} bytes sealed`);
  for (const [name, samples] of Object.entries(times))
    console.log(`${name}: ${spreadOf(samples)} ms`);
  await relay.stop();
  expect(complaints).toEqual([]);
});
