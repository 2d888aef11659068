import { randomBytes } from 'node:crypto';
import { connectAsync, type IClientOptions } from 'mqtt';
import { onTestFinished } from 'vitest';

export const newName = (bytes = 16) => randomBytes(bytes).toString('base64url');

/** The topics of a new table. */
export function newTable() {
  const root = `firefight/${newName()}`;
  return {
    root,
    board: `${root}/board`,
    report: (key = newName(32)) => `${root}/report/${key}`,
    here: (key = newName(32)) => `${root}/here/${key}`,
    all: [`${root}/board`, `${root}/report/+`, `${root}/here/+`],
  };
}

export const willOn = (topic, payload = 'away') => ({
  will: { topic, payload: Buffer.from(payload), retain: true, qos: 1 as const },
});

/** A client that does not reconnect, and lists what it hears as [topic, text]. */
export async function connect(url, options: IClientOptions = {}) {
  const client = await connectAsync(url, { reconnectPeriod: 0, ...options }, false);
  onTestFinished(() => void client.end(true));
  const heard: [string, string][] = [];
  client.on('message', (topic, payload) => heard.push([topic, String(payload)]));
  client.on('error', () => {});
  const closed = new Promise<'closed'>((resolve) => client.once('close', () => resolve('closed')));
  return {
    client,
    heard,
    closed,
    /** Resolves to 'taken', or to 'closed' if the relay hangs up instead. */
    send(topic, payload, qos: 0 | 1 | 2 = 1) {
      const taken = client.publishAsync(topic, payload, { qos, retain: true }).then(() => 'taken');
      return Promise.race([closed, taken.catch(() => closed)]);
    },
    /** Resolves to whether the relay granted it. */
    listen: (filters) =>
      client.subscribeAsync(filters, { qos: 1 }).then(
        () => true,
        () => false,
      ),
    breakOff: () => client.stream.destroy(),
  };
}

/** What the relay holds for a table, by topic. */
export async function held(url, table) {
  const reader = await connect(url);
  // Retained messages are sent in order, so a last one of our own shows that all have come.
  const last = table.here();
  await reader.send(last, 'last');
  const ended = new Promise<void>((resolve) => {
    reader.client.on('message', (topic, _, { retain }) => {
      if (topic === last && retain && reader.heard.filter(([t]) => t === last).length > 1)
        resolve();
    });
  });
  await reader.listen([...table.all, last]);
  await ended;
  await reader.send(last, '');
  await reader.client.endAsync();
  return Object.fromEntries(reader.heard.filter(([topic]) => topic !== last));
}
