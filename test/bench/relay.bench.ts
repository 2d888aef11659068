import { execFile, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { expect, test } from '@playwright/test';
import { connectAsync } from 'mqtt';
import { spreadOf } from './measure';

const TABLES = 200;
const PLAYERS = 6;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 20);
const MESSAGE_BYTES = 1500;
const TARGET_MB = 300;
const KEPT = { qos: 1, retain: true } as const;

const newName = () => randomBytes(32).toString('base64url');

test('the built-in relay, with 200 tables of 7', async () => {
  test.setTimeout((SECONDS + 120) * 1000);
  const server = spawn(process.execPath, ['bin/firefight.js', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const tables = [];
  try {
    const [, port] = /localhost:(\d+)/.exec(String(await once(server.stdout, 'data')));
    const empty = await megabytes(server.pid);
    for (let count = 0; count < TABLES; count++) {
      tables.push(await seatTable(`ws://127.0.0.1:${port}/relay`));
    }

    const delays = [];
    const [memory] = await Promise.all([
      watchMemory(server.pid),
      ...tables.map((table, place) => play(table, (1000 * place) / TABLES, delays)),
    ]);
    const due = TABLES * SECONDS * PLAYERS;
    await expect.poll(() => delays.length).toBe(due);

    console.log(
      `Memory: ${empty} MB empty, ${Math.max(...memory)} MB at most, ${memory.at(-1)} MB at the end`,
    );
    console.log(`${due} of ${due} boards delivered, in ${spreadOf(delays)} ms`);
    expect(Math.max(...memory)).toBeLessThan(TARGET_MB);
  } finally {
    for (const { referee, players } of tables) {
      for (const phone of [referee, ...players]) phone.end(true);
    }
    server.kill();
  }
});

/** A referee and the players, each with a will, a kept report and all three subscriptions. */
async function seatTable(url) {
  const root = `firefight/${newName()}`;
  const seat = async () => {
    const key = newName();
    const will = { topic: `${root}/here/${key}`, payload: randomBytes(150), ...KEPT };
    const phone = await connectAsync(url, { will, reconnectPeriod: 0 }, false);
    await phone.publishAsync(will.topic, randomBytes(150), KEPT);
    await phone.publishAsync(`${root}/report/${key}`, randomBytes(MESSAGE_BYTES), KEPT);
    await phone.subscribeAsync([`${root}/board`, `${root}/report/+`, `${root}/here/+`], { qos: 1 });
    return phone;
  };
  const [referee, ...players] = await Promise.all(Array.from({ length: 1 + PLAYERS }, seat));
  const boards = Array.from({ length: SECONDS }, () => randomBytes(MESSAGE_BYTES));
  return { topic: `${root}/board`, referee, players, boards };
}

/** Sends a board each second from `offset`, and adds how long each player waited to `delays`. */
async function play({ topic, referee, players, boards }, offset, delays) {
  const sentAt = [];
  for (const player of players) {
    let next = 0;
    player.on('message', (heardOn, payload) => {
      if (heardOn !== topic || !payload.equals(boards[next])) return;
      delays.push(performance.now() - sentAt[next++]);
    });
  }
  const start = performance.now() + offset;
  for (const [second, board] of boards.entries()) {
    await sleep(Math.max(0, start + 1000 * second - performance.now()));
    sentAt.push(performance.now());
    referee.publish(topic, board, KEPT);
  }
}

async function watchMemory(pid) {
  const samples = [];
  for (let second = 0; second < SECONDS; second++) {
    samples.push((await Promise.all([megabytes(pid), sleep(1000)]))[0]);
  }
  return samples;
}

/** The process's resident set. */
async function megabytes(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-o', 'rss=', '-p', String(pid)]);
  return Math.round((Number(stdout) * 1024) / 1e6);
}
