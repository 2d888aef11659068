// The format as docs/link-format.md gives it, on Node's zlib and none of the app's own code.
import { crc32, deflateRawSync, inflateRawSync } from 'node:zlib';
import { DICTIONARY } from '../../../src/exchange/links/dictionary';

const dictionary = Buffer.from(DICTIONARY);
const checksum = (body, version) => (crc32(body) ^ (version - 1)) >>> 0;

export function wrap(body, version = 2) {
  const header = Buffer.alloc(6);
  header.writeUInt16BE(body.length);
  header.writeUInt32BE(checksum(body, version), 2);
  return `#/l/${version}${Buffer.concat([header, body]).toString('base64url')}`;
}

export const deflated = (text) => deflateRawSync(text, { dictionary });
export const write = (content, version) => wrap(deflated(JSON.stringify(content)), version);

export function read(payload) {
  const bytes = Buffer.from(payload.slice(1), 'base64url');
  const body = bytes.subarray(6);
  return {
    version: payload[0],
    isWhole:
      bytes.readUInt16BE(0) === body.length && bytes.readUInt32BE(2) === checksum(body, payload[0]),
    content: JSON.parse(inflateRawSync(body, { dictionary }).toString()),
  };
}
