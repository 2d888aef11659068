import encodeQR from 'qr';
import { expect, test } from 'vitest';
import { invitation } from '../../bin/invitation.js';

const lo = [{ address: '127.0.0.1', family: 'IPv4', internal: true }];
const wifi = [
  { address: 'fe80::1', family: 'IPv6', internal: false },
  { address: '192.0.2.7', family: 'IPv4', internal: false },
];

test('shows phones the network address and its QR code, and what plain http lacks', () => {
  const text = invitation({ lo, wifi }, 4173);
  expect(text.match(/On a phone.*/g)).toEqual(['On a phone: http://192.0.2.7:4173/ (wifi)']);
  expect(text).toContain(encodeQR('http://192.0.2.7:4173/', 'term').trimEnd());
  expect(text).toContain('HTTPS');
});

test('says so when there is no network', () => {
  expect(invitation({ lo }, 4173)).toContain('on no network');
});
