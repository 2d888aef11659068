import { expect, onTestFinished, test, vi } from 'vitest';
import { networkAddresses } from '../../bin/addresses.js';
import { createRelay } from '../../bin/relay/relay.js';

const interfaces = vi.hoisted(() => {
  const at = (address, internal = false) => [{ address, family: 'IPv4', internal }];
  return {
    lo: at('127.0.0.1', true),
    cable: at('169.254.3.4'),
    docker: at('172.17.0.1'),
    vpn: at('10.8.0.2'),
    wifi: at('192.168.1.5'),
  };
});
vi.mock('node:os', () => ({ networkInterfaces: () => interfaces }));

test('the likeliest Wi-Fi comes first', () => {
  const names = networkAddresses(interfaces as never, 4173).map(({ name }) => name);
  expect(names).toEqual(['wifi', 'vpn', 'docker', 'cable']);
});

test.each([
  ['0.0.0.0', 'localhost:4173', 'http://192.168.1.5:4173/'],
  ['0.0.0.0', '10.8.0.2:4173', 'http://10.8.0.2:4173/'],
  ['127.0.0.1', 'localhost:4173', undefined],
])('listening on %s, a page opened at %s sends phones to %s', async (bound, host, address) => {
  const relay = await createRelay({
    address: () => ({ address: bound, family: 'IPv4', port: 4173 }),
  });
  onTestFinished(relay.close);
  const request = { method: 'GET', url: '/relay.json', headers: { host } };
  const response = { writeHead: vi.fn(), end: vi.fn() };
  relay.describe(request as never, response as never, vi.fn());
  expect(JSON.parse(response.end.mock.calls[0][0])).toEqual({ relay: 'relay', address });
});
