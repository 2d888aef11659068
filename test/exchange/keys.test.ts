import { createPublicKey, verify } from 'node:crypto';
import { expect, it } from 'vitest';
import { isSignedBy, keysFrom, sign, signBytes } from '../../src/exchange/keys';

const keys = keysFrom(new Uint8Array(32).fill(1));
const others = keysFrom(new Uint8Array(32).fill(2));
const board = { name: 'Night market', turn: 3 };
const signature = sign(board, keys);

it('derives the public key of RFC 8032’s first test', () => {
  const seed = '9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60';
  const derived = keysFrom(Buffer.from(seed, 'hex'));
  expect(Buffer.from(derived.public, 'base64url').toString('hex')).toBe(
    'd75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a',
  );
  expect([derived.public.length, derived.private.length]).toEqual([43, 43]);
});

it('signs the purpose and the JSON, as Node’s own Ed25519 confirms', () => {
  const key = createPublicKey({
    format: 'jwk',
    key: { kty: 'OKP', crv: 'Ed25519', x: keys.public },
  });
  const signed = Buffer.from('firefight record\n{"name":"Night market","turn":3}');
  expect(verify(null, signed, key, Buffer.from(signature, 'base64url'))).toBe(true);
  expect(isSignedBy(board, signature, keys.public)).toBe(true);
});

it('refuses other content, another key and another purpose', () => {
  const asLetter = signBytes('letter', Buffer.from(JSON.stringify(board)), keys);
  expect(isSignedBy({ ...board, turn: 4 }, signature, keys.public)).toBe(false);
  expect(isSignedBy(board, signature, others.public)).toBe(false);
  expect(isSignedBy(board, Buffer.from(asLetter).toString('base64url'), keys.public)).toBe(false);
});

it('refuses a second spelling of a key', () => {
  const last = String.fromCharCode(keys.public.charCodeAt(42) + 1);
  const respelt = keys.public.slice(0, 42) + last;
  expect(Buffer.from(respelt, 'base64url')).toEqual(Buffer.from(keys.public, 'base64url'));
  expect(isSignedBy(board, signature, respelt)).toBe(false);
});

it('refuses the key for which one signature fits everything', () => {
  const identity = Buffer.alloc(32).fill(1, 0, 1);
  const fitsAll = Buffer.concat([identity, Buffer.alloc(32)]).toString('base64url');
  expect(isSignedBy(board, fitsAll, identity.toString('base64url'))).toBe(false);
});

it.each(['', '!', 'A'.repeat(43), 'A'.repeat(86), undefined, 7])('says no to %j', (junk) => {
  expect(isSignedBy(board, junk, keys.public)).toBe(false);
  expect(isSignedBy(board, signature, junk)).toBe(false);
  expect(isSignedBy(junk, signature, keys.public)).toBe(false);
});
