// A payload is a version digit, then base64url of: length, CRC-32, deflated JSON.
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../../game/checksum';
import { FORMAT } from '../../game/records';
import { linkFrom } from '../../game/upgrades';
import { fromBase64Url, inflated, toBase64Url } from '../deflate';
import { DICTIONARY } from './dictionary';
import { type BadLink, failure } from './problems';

const MAX_PAYLOAD = 8000;
const MAX_INFLATED = 64 * 1024;

const HEADER_BYTES = 6;
const dictionary = strToU8(DICTIONARY);

/** The content is in today's shape, whichever version it came in. */
export type Unsealed = { ok: true; content: unknown; payload: string } | BadLink;

/** Undefined where the content is more than a link can hold. */
export function seal(content: unknown): string | undefined {
  const json = strToU8(JSON.stringify(content));
  if (json.length > MAX_INFLATED) return undefined;
  const body = deflateSync(json, { level: 9, dictionary });

  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(bytes.buffer);
  header.setUint16(0, body.length);
  header.setUint32(2, checksumOf(body, FORMAT));
  bytes.set(body, HEADER_BYTES);
  const payload = `${FORMAT}${toBase64Url(bytes)}`;
  return payload.length <= MAX_PAYLOAD ? payload : undefined;
}

/** `text` is of base64url characters. Those past the stated length are the message's own. */
export function unseal(text: string): Unsealed {
  if (text.length > MAX_PAYLOAD) return failure('tooLarge');
  if (text === '') return failure('cutOff');
  const version = Number(text[0]);
  if (version > FORMAT) return failure('tooNew');
  if (!(version >= 1)) return failure('damaged');

  const bytes = fromBase64Url(text.slice(1));
  if (bytes.length < HEADER_BYTES) return failure('cutOff');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const length = header.getUint16(0);
  const body = bytes.subarray(HEADER_BYTES, HEADER_BYTES + length);
  const isIntact = checksumOf(body, version) === header.getUint32(2);
  // A short body that passes its check was not cut: the length is what changed.
  if (body.length < length) return failure(isIntact ? 'damaged' : 'cutOff');
  if (!isIntact) return failure('damaged');

  const payload = text.slice(0, 1 + Math.ceil(((HEADER_BYTES + length) * 4) / 3));
  try {
    const json = inflated(body, MAX_INFLATED, dictionary);
    if (!json) return failure('tooLarge');
    return { ok: true, content: linkFrom(version, JSON.parse(strFromU8(json))), payload };
  } catch {
    return failure('damaged');
  }
}

/** It covers the version, or a slip in that digit would have the body read as another shape. */
function checksumOf(body: Uint8Array, version: number): number {
  return (crc32(body) ^ (version - 1)) >>> 0;
}
