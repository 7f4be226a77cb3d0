import { expect, test } from 'vitest';
import { maskTarget, secretsOf } from './masking.ts';
import { BLANK_TARGET } from './target.ts';

const RANDOM = 'a8Fk29dLq0Zx7Rt4Mn6Vb3Yw';

test.for([
  [`https://hub.example/s/${RANDOM}/mcp`, 'https://hub.example/s/********/mcp'],
  [
    `https://hub.example/mcp?profile=docs&tavilyApiKey=abcd&c=${RANDOM}==`,
    'https://hub.example/mcp?profile=docs&tavilyApiKey=********&c=********',
  ],
  [`https://${RANDOM}.hub.example:8443/mcp`],
  ['https://auth:8443/mcp?key=${KEY}'],
])('the address %s', ([url, shown = url]) => {
  expect(maskTarget({ ...BLANK_TARGET, url }).url).toBe(shown);
});

test.for([
  [
    ['--api-key', 'plainword'],
    ['--api-key', '********'],
  ],
  [['--access-token=plainword'], ['--access-token=********']],
  [
    ['-e', 'GITHUB_TOKEN=abcd', RANDOM],
    ['-e', 'GITHUB_TOKEN=********', '********'],
  ],
  [['{"apiKey":"abcd"}'], ['{"apiKey":"********"}']],
  [['redis://:p@ss@cache:6379'], ['redis://:********@cache:6379']],
  [
    ['-c', 'run --token abcd --password "a b" --port 1'],
    ['-c', 'run --token ******** --password "********" --port 1'],
  ],
  [
    ['DB_PASS=abcd', 'GITHUB_PAT=abcd'],
    ['DB_PASS=********', 'GITHUB_PAT=********'],
  ],
  [
    ['--pass', 'a b', '--auth', 'me:abcd'],
    ['--pass', '********', '--auth', '********'],
  ],
  [['postgresql://me:ab/cd@db/app'], ['postgresql://me:********@db/app']],
  [['User Id=sa;Password=a;b;Database=d'], ['User Id=sa;Password=********;Database=d']],
  [['--auth=none', '--sort-key', 'name', '--path', 'docs', 'http://hub.example:80/@team']],
  [['--key', '/etc/key.pem', '--token', '--verbose', '-e', 'GITHUB_TOKEN']],
  [['-y', '@modelcontextprotocol/server-filesystem@2026.8.31', `/tmp/${RANDOM}`]],
  [
    [
      'image@sha256:9f86d081884c7d659a2feaa0c55ad015',
      'git+https://git.example/a@9f86d081884c7d659a2feaa0c55ad015',
    ],
  ],
])('the arguments %j', ([args, shown = args]) => {
  expect(maskTarget({ ...BLANK_TARGET, args }).args).toEqual(shown);
});

test('ordinary settings are not struck from what a server says', () => {
  const env = {
    MODE: 'production',
    REGION: 'us-east-1',
    ORG: 'acme-corp',
    ACCEPT: 'application/json',
    ROOT: '/srv/documents',
    HOST: 'https://hub.example',
    USE_AUTH: 'true',
    PASSWORD: 'open',
    OTHER: 'Zq9-secretive',
  };
  expect(secretsOf({ ...BLANK_TARGET, env })).toEqual(['open', 'Zq9-secretive']);
});
