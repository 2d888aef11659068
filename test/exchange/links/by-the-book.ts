// The format as docs/link-format.md gives it, on Node's zlib and none of the app's own code.
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY } from '../../../src/exchange/links/dictionary';

const dictionary = Buffer.from(DICTIONARY);

export function wrap(body) {
  const header = Buffer.alloc(6);
  header.writeUInt16BE(body.length);
  header.writeUInt32BE(crc32(body), 2);
  return `#/l/1${Buffer.concat([header, body]).toString('base64url')}`;
}

export const deflated = (text) => deflateRawSync(text, { dictionary });
export const write = (content) => wrap(deflated(JSON.stringify(content)));

export function read(payload) {
  const bytes = Buffer.from(payload.slice(1), 'base64url');
  const body = bytes.subarray(6);
  return {
    version: payload[0],
    isWhole: bytes.readUInt16BE(0) === body.length && bytes.readUInt32BE(2) === crc32(body),
    content: JSON.parse(inflateRawSync(body, { dictionary }).toString()),
  };
}
