import { expect, test } from 'vitest';
import { checkSecrets } from './secret.ts';

/** Made-up values, put together here so that no scanner takes this file for a leak. */
const random = (length) => 'q7Zk2Vw9Rt4Bn8Lm3Hd6Jf5'.repeat(5).slice(0, length);
const check = (line) => checkSecrets({ path: 'a.md', text: `Title\r\n\n${line}\n` });

test.for([
  ['token', 'ghp_%', random(36)],
  ['token', 'id = AKIA%', random(16).toUpperCase()],
  ['token', 'api_key = "sk-ant-%"', random(40)],
  ['token', '密钥是sk-%。', random(48)],
  ['token', 'Bearer sk_pub_%', random(48)],
  ['private-key', `-----BEGIN RSA ${'PRIVATE'} KEY-----\n%`, random(64)],
  ['connection', 'postgres://app:%@db.example/main', random(12)],
  ['assignment', 'DB_PASSWORD=%', random(16)],
  ['assignment', '"apiKey": "%"', random(24)],
  ['assignment', 'Authorization: Bearer %', random(30)],
])('finds a %s in %j once, and masks it', ([reason, template, value]) => {
  const findings = check(template.replace('%', value));
  expect(findings).toMatchObject([
    { level: 'danger', code: 'secret', reason, path: 'a.md', line: 3 },
  ]);
  expect(JSON.stringify(findings)).not.toContain(value.slice(0, 4));
});

test.for([
  `ghp_${'x'.repeat(36)}`,
  `AKIA${'IOSFODNN7'}EXAMPLE`,
  'API_KEY=your-api-key-here',
  'token: ${{ secrets.GITHUB_TOKEN }}',
  'api_key = os.environ["OPENAI_API_KEY"]',
  'Authorization: Bearer $AGENT_SKILLS_TOKEN',
  'postgres://user:password@localhost/db',
  'redis://:${REDIS_PASSWORD}@cache',
  `-----BEGIN ${'PRIVATE'} KEY-----\n...`,
  `cache_key = "${random(20)}"`,
  `task-${random(40)}`,
])('passes over %j', (line) => {
  expect(check(line)).toEqual([]);
});
