import { expect, test } from 'vitest';
import { parseAddress, parseRef } from './address.ts';
import { defaultNameOf, linkToCommit, linkToFolder } from './links.ts';

const GITHUB = { type: 'git', url: 'https://github.com/acme/skills' };
const GITLAB = { type: 'git', url: 'https://gitlab.com/acme/ai/skills.git' };

test.for([
  ['acme/skills', GITHUB],
  ['  "acme/skills.git" ', GITHUB],
  ['github:acme/skills#v2', { ...GITHUB, ref: 'v2' }],
  ['acme/skills/tools/pdf/', { ...GITHUB, path: 'tools/pdf' }],
  ['acme/skills@pdf', { ...GITHUB, include: ['pdf'] }],
  ['npx skills add acme/skills --skill pdf docx -y', { ...GITHUB, include: ['pdf', 'docx'] }],
  ['git clone https://github.com/acme/skills.git', GITHUB],
  ['www.github.com/acme/skills/?tab=readme-ov-file#readme', GITHUB],
  ['https://github.com/acme/skills?tab=readme-ov-file#installing', GITHUB],
  ['https://github.com/acme/skills/issues/3', GITHUB],
  ['https://skills.sh/acme/skills/pdf', { ...GITHUB, include: ['pdf'] }],
  ['https://github.com/acme/skills/tree/a/b/my%20pdf', { ...GITHUB, refAndPath: 'a/b/my pdf' }],
  [
    'https://github.com/acme/skills/blob/main/pdf/SKILL.md#L3',
    { ...GITHUB, refAndPath: 'main/pdf' },
  ],
  [
    'https://raw.githubusercontent.com/acme/skills/v1/pdf/SKILL.md',
    { ...GITHUB, refAndPath: 'v1/pdf' },
  ],
  ['gitlab:acme/ai/skills', GITLAB],
  [
    'https://gitlab.com/acme/ai/skills/-/tree/main/pdf?ref_type=heads',
    { ...GITLAB, refAndPath: 'main/pdf' },
  ],
  [
    'https://git.example/a/b/src/branch/main/pdf',
    { type: 'git', url: 'https://git.example/a/b', refAndPath: 'main/pdf' },
  ],
  [
    'https://me:p%40ss@git.example/a.git',
    { type: 'git', url: 'https://git.example/a.git', token: 'me:p@ss' },
  ],
  [`https://${'t'.repeat(40)}@github.com/acme/skills`, { ...GITHUB, token: 't'.repeat(40) }],
  ['https://me@git.example/a', { url: 'https://git.example/a' }],
  [
    'git@github.com:acme/skills.git#next',
    { type: 'git', url: 'git@github.com:acme/skills.git', ref: 'next' },
  ],
  [
    'git+ssh://git@git.example:2222/a.git',
    { type: 'git', url: 'ssh://git@git.example:2222/a.git' },
  ],
  ['docs.example.com', { url: 'https://docs.example.com' }],
  [
    'https://a.example/.well-known/skills/',
    { type: 'index', url: 'https://a.example/.well-known/skills' },
  ],
  [
    'https://a.example/t/sd_install_abc',
    { type: 'index', url: 'https://a.example/t/********', token: 'sd_install_abc' },
  ],
  ['~/my skills', { type: 'git', url: '~/my skills' }],
  ['C:\\skills', { type: 'git', url: 'C:\\skills' }],
])('%s is read', ([text, expected]) => {
  const { path, ...address } = parseAddress(text);
  expect({ ...address, path: path || undefined }).toEqual(expected);
});

test.for([
  '--upload-pack=touch x',
  '-oProxyCommand=x:a.git',
  'ssh://-oProxyCommand=x/a',
  'git@-host:a',
  'git@host:-a',
  'ssh://me:secret@host/a',
  'ext::sh -c x',
  'fd::3.git',
  'git://host.example/a.git',
  'ftp://host.example/a.git',
  './skills',
  '../skills',
  'skills',
  'acme/skills/../other',
  'https://host.example/a\nb',
  'https://',
])('%j is no address', (text) => {
  expect(() => parseAddress(text)).toThrow('not an address that can be followed');
});

test.for(['--all', '+main', 'a:refs/b', 'a b', 'a..b', 'main^', 'a@{1}'])('%j is no ref', (ref) => {
  expect(() => parseRef(ref)).toThrow('cannot be a branch');
});

test.for([
  [
    'git@github.com:acme/skills.git',
    'acme/skills',
    'https://github.com/acme/skills/tree/c0/my%20pdf',
  ],
  [GITLAB.url, 'ai/skills', 'https://gitlab.com/acme/ai/skills/-/tree/c0/my%20pdf'],
  ['ssh://git@files.example:22/srv/skills', 'srv/skills', null],
  ['/home/me/skills', 'skills', null],
])('%s has a name, and a link if it has a page', ([url, name, link]) => {
  const place = { type: 'git', url };
  expect([defaultNameOf(place, ''), linkToFolder(place, 'c0', 'my pdf')]).toEqual([name, link]);
  expect(linkToCommit(place, 'c0') === null).toBe(link === null);
});
