// Who wrote a record: Ed25519 keys and signatures, in base64url.
import { ed25519 } from '@noble/curves/ed25519.js';
import { concatBytes } from '@noble/hashes/utils.js';
import { strToU8 } from 'fflate';
import * as v from 'valibot';
import { fromBase64Url, toBase64Url } from './deflate';

export interface Keys {
  public: string;
  private: string;
}

/** It is signed with the bytes, so that a signature made for one use is no good for another. */
type Purpose = 'record' | 'letter';

// The spare bits of the last character are zero, so that a key has one spelling only.
export const KeySchema = v.pipe(v.string(), v.regex(/^[\w-]{42}[AEIMQUYcgkosw048]$/));
export const SignatureSchema = v.pipe(v.string(), v.regex(/^[\w-]{85}[AQgw]$/));

export function keysFrom(random32: Uint8Array): Keys {
  return { public: toBase64Url(ed25519.getPublicKey(random32)), private: toBase64Url(random32) };
}

/** Over the JSON as it is written, so sign a record as its schema gives it, with keys in order. */
export function sign(content: unknown, keys: Keys): string {
  return toBase64Url(signBytes('record', strToU8(JSON.stringify(content)), keys));
}

export function isSignedBy(content: unknown, signature: string, publicKey: string): boolean {
  if (!v.is(SignatureSchema, signature)) return false;
  try {
    const json = strToU8(JSON.stringify(content));
    return areBytesSignedBy('record', json, fromBase64Url(signature), publicKey);
  } catch {
    return false;
  }
}

export function signBytes(purpose: Purpose, bytes: Uint8Array, keys: Keys): Uint8Array {
  return ed25519.sign(labelled(purpose, bytes), fromBase64Url(keys.private));
}

/** `signature` is of 64 bytes. */
export function areBytesSignedBy(
  purpose: Purpose,
  bytes: Uint8Array,
  signature: Uint8Array,
  publicKey: string,
): boolean {
  if (!v.is(KeySchema, publicKey)) return false;
  // The default, ZIP 215, takes weak keys for which anyone can sign.
  const strictly = { zip215: false };
  return ed25519.verify(signature, labelled(purpose, bytes), fromBase64Url(publicKey), strictly);
}

function labelled(purpose: Purpose, bytes: Uint8Array): Uint8Array {
  return concatBytes(strToU8(`firefight ${purpose}\n`), bytes);
}
