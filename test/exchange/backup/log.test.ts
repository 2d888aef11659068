import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readBackupText, writeBackup } from '../../../src/exchange/backup/format';
import { pageOf } from '../../../src/exchange/backup/log';
import { MAX_BYTES } from '../../../src/exchange/import/documents';
import { numberedAmong } from '../../../src/game/past';
import { newPhone } from '../../support/phone';
import { fixture } from '../../upgrades/support';
import { backUp, backupText, planted, restore } from './support';

const withoutSeq = ({ seq: _seq, ...past }) => past;
const logOf = async ({ db }) => (await db.log.toArray()).map(withoutSeq);
const namesIn = async (phone) => (await logOf(phone)).map(({ name }) => name);
const entry = (name, time) => ({ name, gesture: name, time, undone: false });
const contents = (log) => ({ firefight: 'backup', open: {}, records: [], unreadable: [], log });
const textOf = (pages) => writeBackup(contents(pages), 0).text;
const backupOf = (...entries) => readBackupText(textOf([pageOf(entries)]));

test('a new phone has the campaign’s history, which it cannot undo', async () => {
  const old = await newPhone();
  const encounterId = await old.openSample();
  await old.undo();
  await old.redo();
  const phone = await newPhone();
  await restore(phone, await backUp(old));

  const history = await logOf(old);
  expect(await logOf(phone)).toEqual([...history, expect.anything()]);
  expect(await phone.db.latestEntries(9, encounterId)).toMatchObject([history.at(-1)]);
  expect(phone.snapshot.steps).toMatchObject([{ label: 'Restored a backup' }]);
});

test('a page is deflated JSON in base64url', async () => {
  const { log } = fixture('database/version-1').stores;
  const phone = await planted(await newPhone(), { log: log.rows });
  const [page] = JSON.parse(await backupText(phone)).log;
  const entries = JSON.parse(inflateRawSync(Buffer.from(page, 'base64url')));
  expect(entries).toEqual(log.rows.map(withoutSeq));
  expect((await backUp(phone)).log).toEqual(entries);
});

test('entries fall among the phone’s own by time, each once, in their own order', async () => {
  const phone = await newPhone();
  await restore(phone, backupOf(entry('b', 20), entry('e', 50)));
  const other = backupOf(entry('a', 10), entry('b', 20), entry('c', 40), entry('d', 5));
  await restore(phone, other);
  const third = backupOf(entry('c2', 45), entry('f', 60), entry('f', 60));
  const backups = [third, other, third].map((backup) => ({ backup, answers: {} }));
  await phone.tap({ type: 'takeIn', kind: 'player', newcomers: [], items: [], backups });
  expect((await namesIn(phone)).slice(0, -3)).toEqual(['a', 'b', 'c', 'd', 'c2', 'e', 'f']);
});

test('a tab that has missed another’s restore adds nothing twice', async () => {
  const phone = await newPhone();
  const stale = await phone.anotherTab();
  for (const tab of [phone, stale]) await restore(tab, backupOf(entry('a', 1)));
  expect(await namesIn(phone)).toEqual(['a', 'Restored a backup', 'Restored a backup']);
});

test('50,000 attacks, which are past a file’s size as plain JSON, all come back', () => {
  const shot = fixture('database/version-1').stores.log.rows.find((row) => row.shot);
  const attack = { ...shot, workings: [...shot.workings, ...shot.workings] };
  const log = Array.from({ length: 50_000 }, (_, at) => ({
    ...attack,
    gesture: `g${at}`,
    seq: at,
  }));
  expect(JSON.stringify(log).length).toBeGreaterThan(MAX_BYTES);
  const pages = Array.from({ length: 200 }, (_, at) => pageOf(log.slice(at * 250, at * 250 + 250)));

  const backup = readBackupText(textOf(pages));
  expect(backup.damaged).toEqual([]);
  const own = [0, 1].map((at) => ({ seq: at + 90_000, gesture: `${at}`, time: at * 1e15 }));
  const stored = numberedAmong(own, [backup.log], 90_002);
  expect(stored.map(({ gesture }) => gesture)).toEqual(log.map(({ gesture }) => gesture));
  expect(new Set(stored.map(({ seq }) => seq)).size).toBe(50_000);
  expect(withoutSeq(stored.at(-1))).toEqual(withoutSeq(log.at(-1)));
}, 120_000);

test.each([
  ['file', { text: 'A'.repeat(12e6) }, 3, 250],
  ['memory', { bytes: 40e6 }, 4, 500],
  ['count of pages', {}, 801, 250],
])('a log past the limit of the %s loses its oldest pages, and says so', (_, size, count, lost) => {
  const pages = Array(count).fill({ text: 'old', entries: 250, bytes: 1, ...size });
  const { text, leftOut } = writeBackup(
    contents([
      ...pages.slice(1),
      { ...pages[0], bytes: pages[0].bytes, text: `new${pages[0].text}` },
    ]),
    0,
  );
  expect(leftOut).toBe(lost);
  expect(text.length).toBeLessThanOrEqual(MAX_BYTES);
  expect(JSON.parse(text).log.at(-1).slice(0, 3)).toBe('new');
});

describe('a spoilt log', () => {
  const packed = (json) => deflateRawSync(json).toString('base64url');
  const sound = pageOf([entry('a', 1)]).text;
  const PAGE = '1 page of the log, of up to 250 entries.';

  test.each([
    ['a cut page', sound.slice(0, -9), PAGE],
    ['a page that is not text', 7, PAGE],
    ['a page that is not a list', packed('{}'), PAGE],
    ['a page of 101 MB', packed(Buffer.alloc(101e6, ' ')), PAGE],
    ['an entry with no time', packed('[{"name":"b"}]'), '1 log entry.'],
  ])('is named for %s, and the rest is offered', (_, page, fault) => {
    const file = { ...JSON.parse(textOf([])), log: [page, sound] };
    expect(readBackupText(JSON.stringify(file))).toMatchObject({
      log: [entry('a', 1)],
      damaged: [fault],
    });
  });
});
