import { expect, test } from 'vitest';
import { permittedAddresses } from './address-rule.ts';

// These addresses are only judged. Nothing is looked up or sent.

const judge = (url, resolved, rule) =>
  permittedAddresses(new URL(url), resolved, { allowed: [], localNetworks: [], ...rule });

test.for([
  ...['127.0.0.1', '127.9.9.9', '0.0.0.0', '0.1.2.3', '::1', '::'],
  ...[
    '10.0.0.1',
    '172.16.0.1',
    '172.31.255.255',
    '192.168.1.1',
    '100.64.0.1',
    'fc00::1',
    'fd12::1',
  ],
  ...['169.254.0.1', 'fe80::1', 'fe80::1%eth0', 'fec0::1'],
  ...['224.0.0.1', '255.255.255.255', '198.18.0.1', 'ff02::1'],
  ...[
    '::ffff:127.0.0.1',
    '::ffff:a00:1',
    '::10.0.0.1',
    '64:ff9b::7f00:1',
    '64:ff9b:1::1',
    '2002:7f00:1::',
  ],
])('%s is refused, whatever name led to it', (address) => {
  expect(judge('https://tools.example/mcp', [address])).toEqual([]);
});

test.for([
  '93.184.216.34',
  '172.32.0.1',
  '100.128.0.1',
  '2606:2800:220::1',
  '::ffff:93.184.216.34',
  '64:ff9b::5db8:d822',
])('%s is permitted', (address) => {
  expect(judge('https://tools.example/mcp', [address])).toEqual([address]);
});

test('of a name with several addresses, only the public ones are used', () => {
  expect(judge('https://tools.example', ['10.0.0.1', '93.184.216.34'])).toEqual(['93.184.216.34']);
});

test('a network that this computer is on is private, even with public addresses', () => {
  const rule = { localNetworks: ['2606:2800:220::5/64', '93.184.216.34/32'] };
  const resolved = ['2606:2800:220::1', '93.184.216.34', '93.184.216.35'];
  expect(judge('https://tools.example', resolved, rule)).toEqual(['93.184.216.35']);
});

test.for([
  ['mcp.internal', 'http://MCP.internal:9/', '10.0.0.1', true],
  ['mcp.internal:8080', 'http://mcp.internal:8080/', '10.0.0.1', true],
  ['mcp.internal:443', 'https://mcp.internal/', '10.0.0.1', true],
  ['mcp.internal:80', 'https://mcp.internal/', '10.0.0.1', false],
  ['mcp.internal', 'http://a.mcp.internal/', '10.0.0.1', false],
  ['mcp.internal', 'http://mcp.internal.example/', '10.0.0.1', false],
  ['工具.internal', 'http://工具.internal/', '10.0.0.1', true],
  ['10.0.0.1', 'http://any.example/', '10.0.0.1', true],
  ['10.0.0.1', 'http://any.example/', '10.0.0.2', false],
  ['[fd00:0::1]:80', 'http://any.example/', 'fd00::1', true],
])('with %s allowed, %s at %s: %s', ([host, url, address, isPermitted]) => {
  expect(judge(url, [address], { allowed: [host] })).toEqual(isPermitted ? [address] : []);
});
