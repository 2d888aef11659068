import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { keysFrom, sign } from '../../../src/exchange/keys';
import { shortened } from '../../../src/exchange/links/attack';
import { DICTIONARY } from '../../../src/exchange/links/dictionary';
import { holdsLink } from '../../../src/exchange/links/find';
import { payloadOf, readLink, takenAtOnce } from '../../../src/exchange/links/link';
import { PROBLEMS } from '../../../src/exchange/links/problems';
import { TOO_LARGE } from '../../../src/rules/map/battlefield';
import FROZEN from '../../fixtures/links/version-1.json';
import TODAY from '../../fixtures/links/version-2.json';
import { newPhone, startersFor } from '../../support/phone';
import { seededDie } from '../../support/seeded';
import { joinByLink, shareBoard, shareReport } from './by-link';
import { deflated, read, wrap, write } from './by-the-book';

const { url, holds } = FROZEN['board, fnff3 in hex'];
const START = url.indexOf('#/l/') + 4;
const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
const problemOf = (text) => readLink(text).problem;
const noise = (length, die) => Array.from({ length }, () => ALPHABET[die(64) - 1]).join('');

describe.each(Object.entries(FROZEN))('the frozen link of a %s', (_, frozen) => {
  it('is written anew as the format says', () => {
    const content = readLink(frozen.url).link;
    expect(read(payloadOf(content))).toEqual({ version: '2', isWhole: true, content });
    expect(readLink(write(content)).link).toEqual(content);
  });

  it('is cut off wherever it is cut', () => {
    const problems = new Set();
    for (let end = START; end < frozen.url.length; end++) {
      problems.add(problemOf(frozen.url.slice(0, end)));
    }
    expect([...problems]).toEqual(['cutOff']);
  });
});

it('ends its dictionary with that of version 1', () => {
  const first = DICTIONARY.slice(DICTIONARY.indexOf('{"kind":"character"'));
  expect(createHash('sha256').update(first).digest('hex')).toBe(
    'f990ab510ecfa87b421cf6d0e831cd675d0d67704f9670befb7122e41132b097',
  );
});

it('takes none of 10,000 one-character changes for other data', () => {
  const die = seededDie(3);
  const links = Object.values(FROZEN);
  let refused = 0;
  for (let run = 0; run < 10_000; run++) {
    const { url } = links[run % links.length];
    const at = START + die(url.length - START) - 1;
    const other = ALPHABET.replace(url[at], '')[die(63) - 1];
    const slips = [other, other, '', other + url[at]];
    const reading = readLink(url.slice(0, at) + slips[die(4) - 1] + url.slice(at + 1));
    if (reading.ok) expect(reading.link).toEqual(readLink(url).link);
    else refused++;
  }
  // Only a slip in the last character's spare bits, or just after them, goes unnoticed.
  expect(refused).toBeGreaterThan(9950);
}, 30_000);

it.each([
  ['a chat message', `Warehouse: Turn 1\n${url}\nsee you there`],
  ['a sentence', `Here (${url}), okay?`],
  ['markdown', `[the board](${url})`],
  ['markdown italics', `_${url}_`],
  ['markdown that shows it cut short', `[${url.slice(0, 90)}…](${url})`],
  ['markdown escapes', url.replace(/[_-]/g, '\\$&')],
  ['quotes and a byte-order mark', `\ufeff“<${url}>”`],
  ['a quoted, wrapped mail', url.replace(/.{72}/g, '$&\r\n> ')],
  ['invisible breaks', url.replace(/.{60}/g, '$&\u200b')],
  ['a redirect', `https://example.org/?to=${encodeURIComponent(url)}&from=chat`],
  ['a tracker', `${url}?utm_source=chat`],
])('finds the link in %s', (_, message) => {
  expect(holdsLink(message)).toBe(true);
  expect(readLink(message)).toMatchObject({ link: readLink(url).link, payload: url.slice(START) });
});

describe('a link that cannot be read', () => {
  const board = (change) => write({ ...holds, board: { ...holds.board, ...change } }, 1);

  it('has a message of its own for each cause', () => {
    expect(new Set(Object.values(PROBLEMS)).size).toBe(Object.keys(PROBLEMS).length);
  });

  it.each([
    ['none', 'no link', 'see https://example.org/#/play'],
    ['cutOff', 'a cut before more words', `${url.slice(0, -9)}… and then some more words follow`],
    ['damaged', 'a changed middle', `${url.slice(0, 200)}AAAA${url.slice(204)}`],
    ['damaged', 'a changed length', `${url.slice(0, START + 1)}Z${url.slice(START + 2)}`],
    ['damaged', 'a body that is not deflate', wrap(Buffer.from([255, 255, 255]))],
    ['damaged', 'a body that is not JSON', wrap(deflated('{"kind"'))],
    ['damaged', 'version 0', `#/l/0${url.slice(START + 1)}`],
    ['tooNew', 'version 3', `#/l/3${url.slice(START + 1)}`],
    ['tooLarge', '8,001 characters', `#/l/1${'A'.repeat(8000)}`],
    ['tooLarge', 'a message of a megabyte', `${url} ${'x'.repeat(1e6)}`],
    ['tooLarge', 'a body that inflates to 5 MB', wrap(deflated(' '.repeat(5e6)))],
    ['invalid', 'an unknown kind', write({ kind: 'vehicle' })],
    ['invalid', 'deep nesting', wrap(deflated('['.repeat(3000) + ']'.repeat(3000)))],
    ['invalid', 'a negative turn', board({ turn: -1 })],
    ['invalid', 'rules that clash', board({ table: { ...holds.board.table, order: 'pool' } })],
    ['invalid', 'one seat twice', board({ npcs: [holds.board.npcs[0], holds.board.npcs[0]] })],
  ])('is %s for %s', (problem, _, text) => {
    expect(problemOf(text)).toBe(problem);
  });

  it('names the limit that a map is past', () => {
    const { message } = readLink(board({ map: { ...holds.board.map, width: 61 } }));
    expect(message).toContain(TOO_LARGE);
  });
});

describe.each(['board', 'report'])('a signed %s', (kind) => {
  const signed = TODAY[`${kind}, fnff3 in hex`].holds;
  const stranger = keysFrom(new Uint8Array(32).fill(7));
  const withContent = (change) => ({ ...signed, [kind]: { ...signed[kind], ...change } });

  it.each([
    ['a changed name', withContent({ name: 'Other' })],
    ['a later revision', withContent({ rev: signed[kind].rev + 1 })],
    ['a field added', withContent({ more: 1 })],
    ['no signature', { ...signed, signature: undefined }],
    ['another key', { ...signed, key: stranger.public }],
    ['another’s signature', { ...signed, signature: sign(signed[kind], stranger) }],
  ])('is refused with %s', (_, link) => {
    expect(readLink(write(link)).message).toContain('altered since it was signed');
  });

  it('is never taken at once without its key, or under another', async () => {
    const [referee, player] = [await newPhone(), await newPhone()];
    const id = await referee.openSample();
    await joinByLink(referee, id, player, (await startersFor('fnff3')).sample, 'fnff3');
    const [{ snapshot }, url] =
      kind === 'board'
        ? [player, await shareBoard(referee, id)]
        : [referee, await shareReport(player)];
    const { link } = readLink(url);
    expect(takenAtOnce(snapshot, link)).toBeDefined();
    for (const signing of [{}, { key: stranger.public, signature: sign(link[kind], stranger) }]) {
      const reading = readLink(write({ kind, [kind]: link[kind], ...signing }));
      // A board's id is its key's, so it is refused outright. A report goes to the referee.
      expect(reading.ok).toBe(kind === 'report');
      expect(reading.link && takenAtOnce(snapshot, reading.link)).toBeUndefined();
    }
  });
});

it('reads 64 KiB, and refuses one byte more', () => {
  const padded = (size) => {
    const json = Buffer.from(JSON.stringify(readLink(url).link));
    return wrap(deflated(Buffer.concat([json, Buffer.alloc(size - json.length, ' ')])));
  };
  expect(readLink(padded(65_536)).ok).toBe(true);
  expect(problemOf(padded(65_537))).toBe('tooLarge');
});

it('writes no link that it would refuse to read', () => {
  const { character } = readLink(FROZEN['character, fnff3 in hex'].url).link;
  const withNotes = (notes) =>
    payloadOf({
      kind: 'character',
      character: {
        ...character,
        sheet: {
          ...character.sheet,
          notes,
          gear: [{ id: 'g1', name: 'Book', count: 1, note: notes }],
        },
      },
    });
  expect(readLink(`#/l/${withNotes(noise(7000, seededDie(1)))}`).ok).toBe(true);
  expect(withNotes(noise(9000, seededDie(1)))).toBeUndefined();
  expect(withNotes('a'.repeat(40_000))).toBeUndefined();
});

it('keeps an attack within 200 characters, whatever the names, and keeps its numbers', () => {
  const die = seededDie(5);
  const name = () =>
    Array.from({ length: 80 }, () => String.fromCharCode(0x4e00 + die(9000))).join('');
  const values = { from: 'total', total: 125, pf: 12, rounds: 30, at: 'rightLeg', cover: '35' };
  const attack = shortened({
    id: 'k3J9aa0Q',
    rules: 'fnff3',
    by: name(),
    words: noise(80, die),
    values,
  });
  expect(44 + payloadOf({ kind: 'attack', attack }).length).toBeLessThanOrEqual(200);
  expect(attack).toMatchObject({ id: 'k3J9aa0Q', values });
});
