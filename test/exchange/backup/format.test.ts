import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readBackupText, writeBackup } from '../../../src/exchange/backup/format';
import { pageOf } from '../../../src/exchange/backup/log';
import { MAX_BYTES } from '../../../src/exchange/import/documents';
import { checkRecord } from '../../../src/game/check';
import { starters } from '../../../src/rules/cyberpunk/sheet/starters';
import { newTable } from '../../../src/rules/registry';
import { seeded } from '../../support/seeded';
import { fixture } from '../../upgrades/support';
import { withOddValues, withSlip } from './mangle';

function textOf(records, unreadable = []) {
  const filed = Object.entries(records).flatMap(([kind, list]) =>
    list.map((record) => ({ kind, record })),
  );
  const log = [pageOf([{ name: 'Created Vesper', gesture: 'g', time: 0, undone: false }])];
  return writeBackup({ firefight: 'backup', open: {}, records: filed, unreadable, log }, 0).text;
}

const table = newTable('table', 'fnff3');
const vesper = {
  id: 'v',
  history: { phone: 1 },
  tableId: 'table',
  kind: 'player',
  party: false,
  ...starters.sample,
};
const TEXT = textOf({ tables: [table], characters: [vesper] });
const changed = (change) => JSON.stringify({ ...JSON.parse(TEXT), ...change });

test.each([
  ['a byte-order mark', `\uFEFF${TEXT}`],
  ['indenting and CRLF', JSON.stringify(JSON.parse(TEXT), null, 2).replaceAll('\n', '\r\n')],
  ['a Markdown code block', `\`\`\`json\n${TEXT}\n\`\`\`\n`],
])('%s changes nothing', (_, text) => {
  expect(readBackupText(text).records).toEqual([
    { kind: 'tables', record: table },
    { kind: 'characters', record: vesper },
  ]);
});

test('brackets in a note are not nesting', () => {
  const sheet = { ...vesper.sheet, notes: `\\"${'[{'.repeat(100)}` };
  const text = textOf({ characters: [{ ...vesper, sheet }] });
  expect(readBackupText(text).records[0].record.sheet).toEqual(sheet);
});

test('a record that cannot be read is written as it was stored', () => {
  const broken = { id: 'b', sheet: [1, 'two'], extra: true };
  const file = JSON.parse(textOf({ characters: [vesper] }, [{ kind: 'characters', raw: broken }]));
  expect(file.records.characters).toEqual([vesper]);
  expect(file.unreadable.characters).toEqual([broken]);
});

describe('a wrong or damaged file', () => {
  test.each([
    ['', /empty/],
    [TEXT.slice(0, 300), /cut off/],
    [TEXT.slice(300), /without its beginning/],
    [TEXT.replace('"made":', '"made"'), /damaged/],
    ['{"name":"Something else"}', /not a Firefight backup/],
    ['%PDF-1.7', /a PDF/],
    [changed({ format: 3 }), /newer Firefight made it \(format 3\)/],
    [changed({ records: [1] }), /damaged. “records › 0” is not a list/],
    [
      changed({ records: { characters: [{ ...vesper, history: { a: -1 } }] } }),
      /Vesper.*“history › a” is under 0/,
    ],
    ['['.repeat(MAX_BYTES / 2) + ']'.repeat(MAX_BYTES / 2), /more than 64 deep/],
    [`[${'[],'.repeat(2_000_000)}[]]`, /over two million lists/],
    [changed({ records: { tables: [{ ...table, order: 'pool' }] } }), /do not go together/],
    [changed({ records: { characters: [{ ...vesper, id: 'constructor' }] } }), /“id” is not/],
  ])('%# is refused with its cause', (text, cause) => {
    expect(readBackupText(text)).toEqual({ type: 'refused', reason: expect.stringMatching(cause) });
  });

  test('is refused past the size limit', () => {
    expect(readBackupText(' '.repeat(MAX_BYTES + 1)).reason).toMatch(/larger than 32 MB/);
  });

  test('names a spoilt, repeated or unknown record, and offers the rest', () => {
    const records = { tables: [table, table], characters: [{ ...vesper, kind: 7 }], pets: [{}] };
    const backup = readBackupText(changed({ records }));
    expect(backup.records).toEqual([{ kind: 'tables', record: table }]);
    expect(backup.damaged).toEqual([
      expect.stringMatching(/in tables: It is in the file twice/),
      expect.stringMatching(/^Vesper, in characters: “kind” is not something that/),
      '1 record of an unknown kind, “pets”.',
    ]);
  });
});

test('fuzz: any spoilt backup gives a reason, or only sound records', () => {
  const spoilt = fc.oneof(
    withSlip(TEXT),
    withOddValues(JSON.parse(TEXT)),
    withOddValues(fixture('backup/format-1')),
    fc.json(),
  );
  const isSafe = fc.property(spoilt, (text) => {
    const read = readBackupText(text);
    if (read.type === 'refused') expect(read.reason).toMatch(/^.{10,400}$/s);
    else
      for (const { kind, record } of read.records) expect(checkRecord(kind, record).ok).toBe(true);
    expect([read.reason, read.damaged].join()).not.toMatch(/Invalid \w+:/);
  });
  fc.assert(isSafe, seeded(300));
}, 0);
