import { expect, test } from 'vitest';
import { findInvite } from './invite-link.ts';

const LINK = `https://desk.example:7421/#/join?code=sk_inv_0a1b&fingerprint=${'Ab3'.repeat(14)}Z`;

test.for([
  LINK,
  `  ${LINK}\n`,
  `Join us at <${LINK}>.`,
  `[Join](${LINK})`,
  `邀请链接：${LINK}。`,
  `If your browser warns, open http://desk.example:7421 first. ${LINK}.`,
])('the link is found in %j', (text) => {
  expect(findInvite(text)).toEqual({
    url: LINK,
    host: 'desk.example:7421',
    home: 'https://desk.example:7421/',
    isLocal: false,
    helpPage: 'http://desk.example:7421',
  });
});

test.for([
  '',
  'sk_inv_0a1b',
  'https://desk.example/',
  'https://desk.example/#/join?code=',
  'https://[broken/#/join?code=sk_inv_0a1b',
  'file:///tmp/#/join?code=sk_inv_0a1b',
])('%j is no invite', (text) => {
  expect(findInvite(text)).toBeUndefined();
});

test('a link that was made while sharing was off is known as local', () => {
  expect(findInvite('http://127.0.0.1:7420/#/join?code=sk_inv_0a1b')).toMatchObject({
    isLocal: true,
    helpPage: undefined,
  });
});
