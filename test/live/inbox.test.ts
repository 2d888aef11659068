import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Inbox } from '../../src/live/inbox';
import { Seals } from '../../src/live/seals';
import { newKeys, tableOn } from './support';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const table = tableOn();
const [ana, bo] = [newKeys(), newKeys()];
const never = () => new Promise(() => {});

/** The referee's inbox, with Ana and Bo seated. */
function setUp(onLetter = (_content) => {}) {
  const seals = new Seals(table.invitation, table.keys);
  const heard = [];
  const inbox = new Inbox(seals, {
    onLetter: ({ content }) => heard.push(content) && onLetter(content),
    onDone() {},
    isKnown: (key) => key === ana.public || key === bo.public,
  });
  const post = ({ topic, sealed }) => inbox.receive(topic, sealed);
  return { heard, post, opened: vi.spyOn(seals, 'openLetter') };
}

/** Writes reports as one line of that player does. */
function writer(keys, owner = keys.public) {
  const seals = new Seals(table.invitation, keys);
  const topic = { kind: 'report', owner };
  return (content) => ({ topic, sealed: seals.sealLetter(topic, JSON.stringify(content)) });
}

it('hands over one letter at a time, but does not wait for ever', async () => {
  const { heard, post } = setUp(never);
  post(writer(ana)('slow'));
  post(writer(bo)('next'));
  await vi.advanceTimersByTimeAsync(2999);
  expect(heard).toEqual(['slow']);
  await vi.advanceTimersByTimeAsync(1);
  expect(heard).toEqual(['slow', 'next']);
});

it('goes on after a letter that the listener failed on, and offers it again', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  const { heard, post } = setUp((content) => content === 'bad' && Promise.reject('full'));
  const bad = writer(ana)('bad');
  for (const letter of [bad, writer(bo)('good'), bad]) {
    post(letter);
    await vi.advanceTimersByTimeAsync(0);
  }
  expect(heard).toEqual(['bad', 'good', 'bad']);
  expect(logged).toHaveBeenCalledWith('full');
});

it('opens the same bytes once, and never opens what an outsider made', async () => {
  const { heard, post, opened } = setUp();
  const letter = writer(ana)('once');
  const garbled = { ...letter, sealed: letter.sealed.toReversed() };
  for (const each of [letter, garbled, letter]) post(each);
  await vi.runAllTimersAsync();
  expect([heard, opened.mock.calls.length]).toEqual([['once'], 1]);
});

it('keeps the newest of those that wait, whatever is replayed or forged after it', async () => {
  const lastWeek = Array.from({ length: 10 }, (_, night) => {
    vi.advanceTimersByTime(1000);
    return writer(ana)(`night ${night}`);
  });
  vi.advanceTimersByTime(1000);
  const [older, newest] = ['older', 'newest'].map(writer(ana));
  const forged = writer(bo, ana.public)('forged');

  const { heard, post } = setUp((content) => content === 'slow' && never());
  for (const letter of [writer(bo)('slow'), newest, older, ...lastWeek, forged]) post(letter);
  await vi.runAllTimersAsync();
  expect(heard).toEqual(['slow', 'newest', 'night 7', 'night 8', 'night 9']);
});

it('rations a crowd of strangers, and holds up neither the seated nor a newcomer', async () => {
  const { heard, post, opened } = setUp();
  for (let count = 0; count < 200; count++) post(writer(newKeys())('stranger'));
  await vi.advanceTimersByTimeAsync(100);
  expect(opened).toHaveBeenCalledTimes(32);

  post(writer(ana)('seated'));
  post(writer(newKeys())('newcomer'));
  expect(heard.at(-1)).toBe('seated');
  await vi.advanceTimersByTimeAsync(500);
  expect(heard.at(-1)).toBe('newcomer');
  await vi.runAllTimersAsync();
  // The first, those that there was room for, and the two.
  expect(heard).toHaveLength(1 + 128 + 2);
});
