import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { sheetOf } from '../../../src/exchange/import/arrival';
import { MAX_DOCUMENTS } from '../../../src/exchange/import/documents';
import { recognise } from '../../../src/exchange/import/recognise';
import { checkRecord } from '../../../src/game/check';
import { STATS } from '../../../src/rules/cyberpunk/sheet/sheet';
import { ConditionSchema } from '../../../src/rules/schemas';
import { seeded } from '../../support/seeded';
import { withOddValues, withSlip } from '../backup/mangle';
import { CHARACTER_FILES, characterIn, fixture } from './support';

const PACK = fixture('foundry-pack.db');
const rewritten = (text, replacer) => JSON.stringify(JSON.parse(text), replacer);
const isSkill = (owner) => 'value' in owner || owner.type === 'skill';

const VARIANTS = {
  'a byte-order mark': (text) => `\uFEFF${text}`,
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'numbers and flags as text': (text) =>
    rewritten(text, (_, value) => (/number|boolean/.test(typeof value) ? ` ${value}` : value)),
  'skill names in capitals': (text) =>
    rewritten(text, function (key, value) {
      const isName = key === 'name' && isSkill(this) && !/Solo|Fixer/.test(value);
      return isName ? value.toUpperCase() : value;
    }),
  'a list round it': (text) => `{"cast": [${text}]}`,
};

describe.each(CHARACTER_FILES)('%s', (name) => {
  test.each(Object.entries(VARIANTS))('is the same character with %s', (_, vary) => {
    expect(characterIn(vary(fixture(name)))).toEqual(characterIn(fixture(name)));
  });
});

test.each(['\r\n', '\r', '\n\n'])('a pack is the same with %j between lines', (end) => {
  expect(recognise(`\uFEFF${PACK.replaceAll('\n', end)}`)).toEqual(recognise(PACK));
});

test('a pack is the same as one JSON list', () => {
  expect(recognise(`[${PACK.trim().replaceAll('\n', ',')}]`)).toEqual(recognise(PACK));
});

test('a list of as many items as the limit is read, and one more is not', () => {
  const item = { name: 'Tape', type: 'misc', system: { flavor: '' } };
  const listOf = (length) => JSON.stringify({ items: Array(length).fill(item) });
  expect(recognise(listOf(MAX_DOCUMENTS)).type).toBe('haul');
  expect(recognise(listOf(MAX_DOCUMENTS + 1)).type).toBe('refused');
});

test('letters spoilt by another encoding are pointed out', () => {
  const { remarks } = recognise(fixture('datafort-character.json').replace('è', '\uFFFD'));
  expect(remarks.needed).toEqual([expect.stringMatching(/UTF-8/)]);
});

test('one bad line or item does not fail the rest of a pack', () => {
  const { items, remarks } = recognise(`{"name":"Cut\n${PACK}{"name":"Stray"}`);
  expect(items).toHaveLength(3);
  expect(remarks.leftOut).toContain('Line 1 is damaged or cut off.');
  expect(remarks.leftOut).toContainEqual(expect.stringMatching(/^Stray is not/));
});

test('a message with a link is handed on, but not a character that mentions one', () => {
  expect(recognise('Join: https://example.org/#/l/1abc').type).toBe('link');
  const mentioning = fixture('datafort-npc.json').replace('Torch', 'https://example.org/#/l/1abc');
  expect(recognise(mentioning).type).toBe('haul');
});

const RED = { int: {}, ref: {}, tech: {}, cool: {}, luck: {}, body: {}, emp: {}, will: {} };

test.each([
  [' \n', /empty/],
  ['PK\x03\x04', /zip/],
  ['\uFFFDPNG\r\n', /picture/],
  ['<!doctype html>', /web page/],
  ['\uFFFD\uFFFD{\0"\0n\0a\0m\0', /UTF-16/],
  ['name,ref\nVesper,9', /table/],
  ['Dear diary', /plain text/],
  ['{“name”: “Vesper”}', /curly/],
  [fixture('foundry-actor.json').slice(0, -40), /cut off/],
  ['{"name":"x","version":"1"}', /another kind, starting with “name”, “version”/],
  [
    '{\n"name": "Vesper"\n"ref": 9}',
    /^It is damaged or cut off near line 3\. Look for [a-z, ]+\.$/,
  ],
  [`{"name":"Cut\n{}\n{"a":${'['.repeat(65)}${']'.repeat(65)}}`, /more than 64 deep/],
  ['{"firefight":"backup","format":1}\n{"name":"Vesper"}', /Firefight file and more/],
  ['[1, null]', /no character or item/],
  [JSON.stringify({ type: 'character', system: { stats: RED } }), /Foundry “character” without/],
  ['{"type":"weapon","system":{"damage":{}},"_stats":{"systemId":"dnd5e"}}', /“dnd5e” system/],
  ['{}\n'.repeat(MAX_DOCUMENTS + 1), /more than 20,000 entries/],
  [JSON.stringify({ rows: Array(50).fill(Array(1000).fill({})) }), /more than 20,000 entries/],
  [`${'['.repeat(100_000)}${']'.repeat(100_000)}`, /more than 64 deep/],
])('wrong file %# is told what it seems to be', (text, seems) => {
  expect(recognise(text)).toEqual({ type: 'refused', reason: expect.stringMatching(seems) });
});

test('fuzz: any spoilt file gives a reason, or only what can be stored', () => {
  const texts = CHARACTER_FILES.map(fixture);
  const pack = JSON.parse(`[${PACK.trim().replaceAll('\n', ',')}]`);
  const spoilt = fc.oneof(
    ...[...texts, PACK].map(withSlip),
    ...[...texts.map((text) => JSON.parse(text)), pack].map(withOddValues),
    fc.json(),
  );
  const fives = Object.fromEntries(STATS.map((stat) => [stat, 5]));
  const isSafe = fc.property(spoilt, (text) => {
    const read = recognise(text);
    if (read.type === 'refused') return void expect(read.reason).toMatch(/^.{10,400}$/s);
    for (const arrival of read.characters) {
      expect(sheetOf(arrival, fives)).toBeDefined();
      expect(arrival.name.length).toBeLessThanOrEqual(80);
      expect(v.is(ConditionSchema, arrival.condition)).toBe(true);
    }
    for (const item of read.items)
      expect(checkRecord('armoury', { ...item, id: 'a' }).ok).toBe(true);
  });
  fc.assert(isSafe, seeded(400));
}, 0);
