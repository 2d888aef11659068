// A payload is a version digit, then base64url of: length, CRC-32, deflated JSON.
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { crc32 } from '../../game/checksum';
import { DICTIONARY } from './dictionary';
import { type Failure, failure } from './problems';

// Browsers and Node both have these, but only the DOM's types declare them.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

const VERSION = 1;
const MAX_PAYLOAD = 8000;
const MAX_INFLATED = 64 * 1024;

const HEADER_BYTES = 6;
/** Deflate expands 1,032 times at most, so one slice overshoots the limit by 66 kB at most. */
const SLICE_BYTES = 64;
const dictionary = strToU8(DICTIONARY);

export type Unsealed = { ok: true; content: unknown; payload: string } | Failure;

/** Undefined where the content is more than a link can hold. */
export function seal(content: unknown): string | undefined {
  const json = strToU8(JSON.stringify(content));
  if (json.length > MAX_INFLATED) return undefined;
  const body = deflateSync(json, { level: 9, dictionary });

  const bytes = new Uint8Array(HEADER_BYTES + body.length);
  const header = new DataView(bytes.buffer);
  header.setUint16(0, body.length);
  header.setUint32(2, crc32(body));
  bytes.set(body, HEADER_BYTES);
  const payload = `${VERSION}${toBase64Url(bytes)}`;
  return payload.length <= MAX_PAYLOAD ? payload : undefined;
}

/** `text` is of base64url characters. Those past the stated length are the message's own. */
export function unseal(text: string): Unsealed {
  if (text.length > MAX_PAYLOAD) return failure('tooLarge');
  if (text === '') return failure('cutOff');
  const version = Number(text[0]);
  if (version !== VERSION) return failure(version > VERSION ? 'tooNew' : 'damaged');

  const bytes = fromBase64Url(text.slice(1));
  if (bytes.length < HEADER_BYTES) return failure('cutOff');
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const length = header.getUint16(0);
  const body = bytes.subarray(HEADER_BYTES, HEADER_BYTES + length);
  const isIntact = crc32(body) === header.getUint32(2);
  // A short body that passes its check was not cut: the length is what changed.
  if (body.length < length) return failure(isIntact ? 'damaged' : 'cutOff');
  if (!isIntact) return failure('damaged');

  const payload = text.slice(0, 1 + Math.ceil(((HEADER_BYTES + length) * 4) / 3));
  try {
    const json = inflate(body);
    return json === undefined
      ? failure('tooLarge')
      : { ok: true, content: JSON.parse(json), payload };
  } catch {
    return failure('damaged');
  }
}

/** Undefined past the limit. Fed the whole body at once, fflate would not stop there. */
function inflate(body: Uint8Array): string | undefined {
  const json = new Uint8Array(MAX_INFLATED);
  let size = 0;
  const stream = new Inflate({ dictionary }, (chunk) => {
    if (size + chunk.length <= MAX_INFLATED) json.set(chunk, size);
    size += chunk.length;
  });
  for (let at = 0; at < body.length && size <= MAX_INFLATED; at += SLICE_BYTES) {
    stream.push(body.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= body.length);
  }
  return size <= MAX_INFLATED ? strFromU8(json.subarray(0, size)) : undefined;
}

function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  // A last character on its own holds no whole byte.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true);
}
