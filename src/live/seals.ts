// A table's topics, and the bytes that go on them. docs/live-format.md has the layout.
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { equalBytes } from '@noble/ciphers/utils.js';
import { ed25519, x25519 } from '@noble/curves/ed25519.js';
import { hkdf } from '@noble/hashes/hkdf.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { concatBytes, randomBytes } from '@noble/hashes/utils.js';
import { deflateSync, strFromU8, strToU8 } from 'fflate';
import { fromBase64Url, inflated, toBase64Url } from '../exchange/deflate';
import type { Invitation } from '../exchange/invitation';
import { parseJson } from '../exchange/json';
import { areBytesSignedBy, type Keys, signBytes } from '../exchange/keys';
import { Recent } from './recent';

const MAX_SEALED = 64 * 1024;
const MAX_UNPACKED = 256 * 1024;

const WRITER_BYTES = 16;
const NONCE_BYTES = 24;
const SIGNATURE_BYTES = 64;
const MARK_BYTES = 16;
const REPORT_KEYS_KEPT = 128;

export interface Topic {
  kind: 'board' | 'report' | 'here';
  /** The public key of the one who writes there. */
  owner: string;
}

/** What can be read of a message without opening it. */
export interface Postmark {
  /** Tells one message from any other. */
  id: string;
  /** The line that wrote it: a phone has a new one each time that it opens a line. */
  writer: string;
  /** Rises with each message of one writer. */
  time: number;
}

export class Seals {
  private readonly secret: Uint8Array;
  private readonly prefix: string;
  private readonly tableKey: Uint8Array;
  private readonly markKey: Uint8Array;
  private readonly reportKeys = new Recent<Uint8Array>(REPORT_KEYS_KEPT);
  private readonly writer = randomBytes(WRITER_BYTES);
  private time = 0;

  constructor(
    private readonly invitation: Invitation,
    private readonly keys: Keys,
  ) {
    this.secret = fromBase64Url(invitation.secret);
    this.prefix = `firefight/${toBase64Url(derived(this.secret, 'topic', 16))}/`;
    this.tableKey = derived(this.secret, 'table');
    this.markKey = derived(this.secret, 'mark');
  }

  /** An owner of `+` stands for everyone. */
  nameOf({ kind, owner }: Topic): string {
    return this.prefix + (kind === 'board' ? kind : `${kind}/${owner}`);
  }

  topicNamed(name: string): Topic | undefined {
    if (!name.startsWith(this.prefix)) return undefined;
    const [kind, owner, more] = name.slice(this.prefix.length).split('/', 3);
    if (kind === 'board' && owner === undefined) return { kind, owner: this.invitation.referee };
    if (owner?.length !== 43 || more !== undefined) return undefined;
    return kind === 'report' || kind === 'here' ? { kind, owner } : undefined;
  }

  /** Undefined where it is more than a message can hold. */
  sealLetter(topic: Topic, json: string): Uint8Array | undefined {
    const text = strToU8(json);
    if (text.length > MAX_UNPACKED) return undefined;
    const packed = deflateSync(text);
    const nonce = this.nextNonce();
    const signature = signBytes('letter', this.addressed(topic, nonce, packed), this.keys);
    const sealed = this.encrypted(topic, nonce, concatBytes(signature, packed));
    return sealed.length <= MAX_SEALED ? sealed : undefined;
  }

  /** Its JSON, still packed, if the topic's owner signed it. */
  openLetter(topic: Topic, sealed: Uint8Array): Uint8Array | undefined {
    const plain = this.decrypted(topic, sealed);
    if (!plain || plain.length < SIGNATURE_BYTES) return undefined;
    const signature = plain.subarray(0, SIGNATURE_BYTES);
    const packed = plain.subarray(SIGNATURE_BYTES);
    const signed = this.addressed(topic, sealed.subarray(0, NONCE_BYTES), packed);
    return areBytesSignedBy('letter', signed, signature, topic.owner) ? packed : undefined;
  }

  /** A note says that a phone is here, and whether it only watches. It is not signed. */
  sealNote(topic: Topic, { isWatcher }: { isWatcher: boolean }): Uint8Array {
    return this.encrypted(topic, this.nextNonce(), Uint8Array.of(isWatcher ? 1 : 0));
  }

  isWatchersNote(topic: Topic, sealed: Uint8Array): boolean {
    return this.decrypted(topic, sealed)?.[0] === 1;
  }

  /** Undefined unless someone with the secret made it for this topic. It costs one hash. */
  postmarkOf(topic: Topic, sealed: Uint8Array): Postmark | undefined {
    if (sealed.length < NONCE_BYTES + MARK_BYTES || sealed.length > MAX_SEALED) return undefined;
    const mark = sealed.subarray(-MARK_BYTES);
    if (!equalBytes(mark, this.markFor(topic, sealed.subarray(0, -MARK_BYTES)))) return undefined;
    return {
      id: toBase64Url(mark),
      writer: toBase64Url(sealed.subarray(0, WRITER_BYTES)),
      time: Number(new DataView(sealed.buffer, sealed.byteOffset).getBigUint64(WRITER_BYTES)),
    };
  }

  /** Whether it claims to be one of this line's own. Nothing is checked. */
  wrote(sealed: Uint8Array): boolean {
    return equalBytes(sealed.subarray(0, WRITER_BYTES), this.writer);
  }

  private nextNonce(): Uint8Array {
    this.time = Math.max(Date.now(), this.time + 1);
    const nonce = new Uint8Array(NONCE_BYTES);
    nonce.set(this.writer);
    new DataView(nonce.buffer).setBigUint64(WRITER_BYTES, BigInt(this.time));
    return nonce;
  }

  private encrypted(topic: Topic, nonce: Uint8Array, plain: Uint8Array): Uint8Array {
    const body = concatBytes(nonce, xchacha20poly1305(this.keyFor(topic), nonce).encrypt(plain));
    return concatBytes(body, this.markFor(topic, body));
  }

  private decrypted(topic: Topic, sealed: Uint8Array): Uint8Array | undefined {
    try {
      const cipher = xchacha20poly1305(this.keyFor(topic), sealed.subarray(0, NONCE_BYTES));
      return cipher.decrypt(sealed.subarray(NONCE_BYTES, -MARK_BYTES));
    } catch {
      return undefined;
    }
  }

  private markFor(topic: Topic, body: Uint8Array): Uint8Array {
    return hmac(sha256, this.markKey, this.addressed(topic, body)).subarray(0, MARK_BYTES);
  }

  private addressed(topic: Topic, ...parts: Uint8Array[]): Uint8Array {
    return concatBytes(strToU8(`${this.nameOf(topic)}\n`), ...parts);
  }

  /** A report's key is one that only its player and the referee can work out. */
  private keyFor({ kind, owner }: Topic): Uint8Array {
    if (kind !== 'report') return this.tableKey;
    const other = owner === this.keys.public ? this.invitation.referee : owner;
    const key = this.reportKeys.get(other) ?? this.agreedWith(other);
    this.reportKeys.set(other, key);
    return key;
  }

  private agreedWith(other: string): Uint8Array {
    const shared = x25519.getSharedSecret(
      ed25519.utils.toMontgomerySecret(fromBase64Url(this.keys.private)),
      ed25519.utils.toMontgomery(fromBase64Url(other)),
    );
    return derived(concatBytes(this.secret, shared), 'report');
  }
}

/** Undefined where it is not JSON, or is too much of it. */
export function unpack(packed: Uint8Array): { content: unknown } | undefined {
  try {
    const text = inflated(packed, MAX_UNPACKED);
    const parsed = text && parseJson(strFromU8(text));
    return parsed?.ok ? { content: parsed.value } : undefined;
  } catch {
    return undefined;
  }
}

function derived(secret: Uint8Array, use: string, length = 32): Uint8Array {
  return hkdf(sha256, secret, undefined, strToU8(`firefight 1 ${use}`), length);
}
