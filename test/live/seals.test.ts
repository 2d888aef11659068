import * as node from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { describe, expect, it } from 'vitest';
import { Seals, unpack } from '../../src/live/seals';
import { newKeys, tableOn } from './support';

const table = tableOn();
const [ana, bo] = [newKeys(), newKeys()];
const board = { kind: 'board', owner: table.keys.public };
const report = { kind: 'report', owner: ana.public };
const sealsOf = (keys) => new Seals(table.invitation, keys);

describe('as docs/live-format.md has it, read with Node’s own cryptography', () => {
  const bytes = (text) => Buffer.from(text, 'base64url');
  const secret = bytes(table.invitation.secret);
  const derive = (from, use, length = 32) =>
    Buffer.from(node.hkdfSync('sha256', from, '', `firefight 1 ${use}`, length));
  const prefix = `firefight/${derive(secret, 'topic', 16).toString('base64url')}`;

  function decrypt(topic, sealed, key) {
    const mark = node.createHmac('sha256', derive(secret, 'mark'));
    mark.update(`${topic}\n`).update(sealed.subarray(0, -16));
    expect(Buffer.from(sealed.subarray(-16))).toEqual(mark.digest().subarray(0, 16));
    return xchacha20poly1305(key, sealed.subarray(0, 24)).decrypt(sealed.subarray(24, -16));
  }

  function read(topic, sealed, key, signer) {
    const plain = decrypt(topic, sealed, key);
    const label = Buffer.from(`firefight letter\n${topic}\n`);
    const signed = Buffer.concat([label, sealed.subarray(0, 24), plain.subarray(64)]);
    const jwk = { format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x: signer } };
    expect(node.verify(null, signed, jwk, plain.subarray(0, 64))).toBe(true);
    return JSON.parse(inflateRawSync(plain.subarray(64)).toString());
  }

  function x25519Of(keys) {
    const scalar = node.createHash('sha512').update(bytes(keys.private)).digest().subarray(0, 32);
    const pkcs8 = Buffer.concat([Buffer.from('302e020100300506032b656e04220420', 'hex'), scalar]);
    return node.createPrivateKey({ key: pkcs8, format: 'der', type: 'pkcs8' });
  }

  it('a board', () => {
    const sealed = table.letter('board', { turn: 'trois' });
    const content = read(`${prefix}/board`, sealed, derive(secret, 'table'), table.keys.public);
    expect(content).toEqual({ turn: 'trois' });
  });

  it('a report', () => {
    const publicKey = node.createPublicKey(x25519Of(ana));
    const shared = node.diffieHellman({ privateKey: x25519Of(table.keys), publicKey });
    const key = derive(Buffer.concat([secret, shared]), 'report');
    const sealed = table.letter('report', ['夜'], ana);
    expect(read(`${prefix}/report/${ana.public}`, sealed, key, ana.public)).toEqual(['夜']);
  });

  it('a note', () => {
    const note = sealsOf(ana).sealNote({ kind: 'here', owner: ana.public }, { isWatcher: true });
    const plain = decrypt(`${prefix}/here/${ana.public}`, note, derive(secret, 'table'));
    expect([note.length, ...plain]).toEqual([57, 1]);
  });
});

it('opens a report for the referee and its player, and for no other player', () => {
  const sealed = table.letter('report', 'mine', ana);
  const opens = (keys) => sealsOf(keys).openLetter(report, sealed) !== undefined;
  expect([table.keys, ana, bo].map(opens)).toEqual([true, true, false]);
});

it('lets nobody write in another’s name, the referee included', () => {
  const byReferee = table.letter('report', 'x', table.keys, ana.public);
  const byPlayer = table.letter('report', 'x', bo, ana.public);
  expect(sealsOf(ana).openLetter(report, byReferee)).toBeUndefined();
  expect(sealsOf(table.keys).openLetter(report, byPlayer)).toBeUndefined();
  expect(sealsOf(ana).openLetter(board, table.letter('board', 'x', bo))).toBeUndefined();
});

it('turns away by its mark a letter that was changed, cut, lengthened or moved', () => {
  const sealed = table.letter('board', 'true');
  const seals = sealsOf(ana);
  expect(seals.postmarkOf(board, sealed)).toBeDefined();
  expect(seals.postmarkOf(report, sealed)).toBeUndefined();
  expect(seals.postmarkOf(board, Uint8Array.of(...sealed, 0))).toBeUndefined();
  for (const [at, byte] of sealed.entries()) {
    expect(seals.postmarkOf(board, sealed.with(at, byte ^ 1))).toBeUndefined();
    expect(seals.postmarkOf(board, sealed.subarray(0, at))).toBeUndefined();
  }
});

it('does not throw at a topic whose key is no key', () => {
  for (const owner of ['!'.repeat(43), 'A'.repeat(43), `AQ${'A'.repeat(41)}`]) {
    const opened = sealsOf(table.keys).openLetter({ kind: 'report', owner }, new Uint8Array(200));
    expect(opened).toBeUndefined();
  }
});

it('packs and unpacks 256 KiB of JSON, and no more', () => {
  const json = (length) => JSON.stringify('a'.repeat(length - 2));
  expect(sealsOf(table.keys).sealLetter(board, json(262_144))).toBeDefined();
  expect(sealsOf(table.keys).sealLetter(board, json(262_145))).toBeUndefined();
  expect(unpack(deflateRawSync(json(262_144))).content).toHaveLength(262_142);
  expect(unpack(deflateRawSync(json(262_145)))).toBeUndefined();
});

it('unpacks nothing that is not JSON, or is nested without end', () => {
  expect(unpack(Uint8Array.of(255, 255))).toBeUndefined();
  expect(unpack(deflateRawSync('{"cut":'))).toBeUndefined();
  expect(unpack(deflateRawSync('['.repeat(9000) + ']'.repeat(9000)))).toBeUndefined();
});
