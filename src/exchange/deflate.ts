// Deflated text in base64url, as links and a backup's log hold it.
import { Inflate, strFromU8, strToU8 } from 'fflate';

// Browsers and Node both have these, but only the DOM's types declare them.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Deflate expands 1,032 times at most, so one slice overshoots a limit by a megabyte at most. */
const SLICE_BYTES = 1024;

/** Undefined past `limit` bytes. Fed the whole body at once, fflate would not stop there. */
export function inflated(
  body: Uint8Array,
  limit: number,
  dictionary?: Uint8Array,
): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Inflate(dictionary ? { dictionary } : {}, (chunk) => {
    chunks.push(chunk);
    size += chunk.length;
  });
  for (let at = 0; at < body.length && size <= limit; at += SLICE_BYTES) {
    stream.push(body.subarray(at, at + SLICE_BYTES), at + SLICE_BYTES >= body.length);
  }
  if (size > limit) return undefined;

  const whole = new Uint8Array(size);
  let end = 0;
  for (const chunk of chunks) {
    whole.set(chunk, end);
    end += chunk.length;
  }
  return whole;
}

export function toBase64Url(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array {
  // A last character on its own holds no whole byte.
  const whole = text.length % 4 === 1 ? text.slice(0, -1) : text;
  return strToU8(atob(whole.replaceAll('-', '+').replaceAll('_', '/')), true);
}
