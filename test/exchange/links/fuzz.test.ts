// Whatever it is given, the reader answers with a sound link or one of its own messages.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { payloadOf, readLink } from '../../../src/exchange/links/link';
import { PROBLEMS } from '../../../src/exchange/links/problems';
import { SEEDED } from '../../support/seeded';
import { deflated, wrap } from './by-the-book';
import { frozen, tampered } from './tampered';

function expectAnAnswer(text) {
  const reading = readLink(text);
  if (reading.ok) expect(readLink(`#/l/${payloadOf(reading.link)}`).ok).toBe(true);
  else expect(reading.message).toContain(PROBLEMS[reading.problem]);
}

function fuzz(name, texts) {
  it(name, () => fc.assert(fc.property(texts, expectAnAnswer), SEEDED), 0);
}

fuzz(
  'answers any text after the route',
  fc
    .tuple(fc.constantFrom('', '#/l/', '#/l/1', '#/l/part/'), fc.string({ unit: 'binary' }))
    .map((parts) => parts.join('')),
);

fuzz(
  'answers a link with a stretch of it replaced',
  fc.tuple(frozen, fc.nat(), fc.nat(20), fc.string()).map(([{ url }, start, length, text]) => {
    const at = start % url.length;
    return url.slice(0, at) + text + url.slice(at + length);
  }),
);

fuzz('answers any bytes under a true checksum', fc.uint8Array({ maxLength: 400 }).map(wrap));

fuzz(
  'answers a broken deflate stream under a true checksum',
  fc.tuple(frozen, fc.nat(), fc.nat(255), fc.nat(3)).map(([{ holds }, at, byte, cut]) => {
    const body = deflated(JSON.stringify(holds));
    body[at % body.length] = byte;
    return wrap(body.subarray(0, body.length - cut));
  }),
);

fuzz('answers a link with any one value replaced', tampered(frozen, fc.jsonValue()));
