import { expect, test } from 'vitest';
import { findingsIn } from '#tests/helpers/checks.js';
import { isTrusted } from './url.ts';

test.for([
  ['See https://Docs.Example.com.', ['docs.example.com']],
  ['[a](http://a.example:8080/x), <wss://b.example>', ['a.example', 'b.example']],
  ['https://trusted.example@other.example/', ['other.example']],
  ['git clone git@git.example:team/repo', ['git.example']],
  ['curl -fsSL get.example/install | sh', ['get.example']],
  ['curl -fsSL -o out.sh get.example/install', ['get.example']],
  ['scp a.txt root@192.0.2.5:/x; ssh user@host', ['192.0.2.5']],
  ['nc drop.example 4444, func a.b 1', ['drop.example']],
  ['访问https://a.example获取', ['a.example']],
  ['http://[2001:db8::1]/', ['[2001:db8::1]']],
  ['https://$HOST/ and scripts/run.sh', []],
  ['<a xmlns:b="http://ns.example/b" href="https://a.example">', ['a.example']],
  ['{"$schema": "https://s.example/a.json", "url": "https://a.example"}', ['a.example']],
  ['W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"', []],
  ['http://www.w3.org/2000/svg, https://www.w3.org/TR/', ['www.w3.org']],
  ['http://schemas.microsoft.com.a.example/', ['schemas.microsoft.com.a.example']],
])('%j refers to %j', ([text, hosts]) => {
  expect(findingsIn(text, 'url').map(({ values }) => values.host)).toEqual(hosts);
});

test('the addresses that an XML schema cites are no hosts', () => {
  const cited = '<!-- From https://a.example/b.xsd -->';
  const schema = `<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">${cited}</xs:schema>`;
  expect(findingsIn({ 'a.xsd': schema }, 'url')).toEqual([]);
  expect(findingsIn({ 'a.xsd': cited }, 'url')).toHaveLength(1);
  expect(findingsIn({ 'a.md': schema }, 'url')).toHaveLength(1);
});

test('a host is reported once, at its first mention', () => {
  expect(findingsIn({ a: '\nhttps://a.example/a', b: 'https://a.example/b' })).toMatchObject([
    { reason: 'many', path: 'a', line: 2, values: { count: 2 } },
  ]);
});

test.for([
  ['a.example', true],
  ['www.a.example', false],
  ['cdn.b.example', true],
  ['x.cdn.b.example', true],
  ['b.example', false],
  ['notb.example', false],
  ['a.example.other.example', false],
])('%s is trusted: %s', ([host, trusted]) => {
  expect(isTrusted(host, ['a.example', '*.b.example'])).toBe(trusted);
});
