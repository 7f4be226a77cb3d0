import { expect, test } from 'vitest';
import { chooseProxy } from './choose-proxy.ts';

const NAMES = { 'desk.local': ['192.168.1.4'], 'vpn.test': ['100.70.1.2'], 'a.test': ['8.8.8.8'] };
const lookUp = async (host) => NAMES[host] ?? Promise.reject(new Error('ENOTFOUND'));
const choose = (address, env, more) => chooseProxy(new URL(address), { env, lookUp, ...more });
const BOTH = { HTTPS_PROXY: 'http://p:1', HTTP_PROXY: 'http://p:1' };

test.for([
  ['https://a.test', { HTTPS_PROXY: 'http://p:1', HTTP_PROXY: 'http://q:2' }, 'http://p:1/'],
  ['http://a.test', { HTTPS_PROXY: 'http://p:1', HTTP_PROXY: 'http://q:2' }, 'http://q:2/'],
  ['http://a.test', { HTTPS_PROXY: 'http://p:1' }, undefined],
  ['https://a.test', { https_proxy: 'https://p:1', HTTPS_PROXY: 'http://q:2' }, 'https://p:1/'],
  ['https://a.test', { https_proxy: '', HTTPS_PROXY: ' p:3128 ' }, 'http://p:3128/'],
  ['https://only-the-proxy-knows.test', BOTH, 'http://p:1/'],
  ['https://172.32.0.1', BOTH, 'http://p:1/'],
])('%s with %j goes through %s', async ([address, env, expected]) => {
  expect((await choose(address, env))?.url.href).toBe(expected);
});

test.for([
  ...['localhost:7456', 'app.localhost', '127.0.0.2', '[::1]', '[::ffff:10.0.0.1]', '[fd00::1]'],
  ...['10.1.2.3', '172.16.0.1', '192.168.0.9:7456', 'desk.local', 'vpn.test'],
])('%s is reached directly, though NO_PROXY does not name it', async (host) => {
  expect(await choose(`http://${host}`, BOTH)).toBeUndefined();
});

test.for([
  ['*', 'a.test', true],
  ['x.test, A.test', 'a.test', true],
  ['x.test a.test', 'b.a.test.', true],
  ['.a.test', 'a.test', true],
  ['*.a.test', 'b.a.test', true],
  ['a.test', 'ba.test', false],
  ['a.test:443', 'a.test', true],
  ['a.test:443', 'a.test:8443', false],
  ['8.8.0.0/16', '8.8.8.8', true],
  ['8.8.0.0/24,8.8.8.8/99,8.8.8.8/,8.8', '8.8.8.8', false],
  ['2001:db8::1', '[2001:db8::1]', true],
  ['[2001:db8::1]:443', '[2001:db8::1]', true],
  [',', 'a.test', false],
])('NO_PROXY=%s exempts %s: %s', async ([list, host, isExempt]) => {
  for (const name of ['NO_PROXY', 'no_proxy']) {
    expect(!(await choose(`https://${host}`, { ...BOTH, [name]: list }))).toBe(isExempt);
  }
});

test.for([
  ['http://CORP%5Cme:p%40ss@p:1', 'CORP\\me:p@ss'],
  ['me:12#/p@ss%@p:1', 'me:12#/p@ss%'],
  ['http://token@p:1', 'token:'],
])('the login in %s is sent, and kept out of the address', async ([HTTPS_PROXY, login]) => {
  const { url, headers } = await choose('https://a.test', { HTTPS_PROXY });
  expect(url.href).toBe('http://p:1/');
  expect(headers).toEqual({ 'proxy-authorization': `Basic ${btoa(login)}` });
});

test.for(['socks5://me:secret@p:1', 'http://me:secret', 'http://'])(
  '%s is refused without being shown',
  async (HTTPS_PROXY) => {
    await expect(choose('https://a.test', { HTTPS_PROXY })).rejects.toThrow(
      /^The proxy that HTTPS_PROXY names cannot be used\.(?!.*secret)/,
    );
  },
);

test("the system's setting counts where no variable speaks", async () => {
  const system = { systemProxy: async () => ({ address: 's:9', source: 'the system' }) };
  expect((await choose('https://a.test', {}, system)).url.host).toBe('s:9');
  expect((await choose('https://a.test', BOTH, system)).url.host).toBe('p:1');
  expect(await choose('https://a.test', { NO_PROXY: 'a.test' }, system)).toBeUndefined();
  expect(await choose('https://desk.local', {}, system)).toBeUndefined();
});
