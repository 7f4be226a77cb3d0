import { hash } from 'node:crypto';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { connectAgent } from '#tests/helpers/agent.js';
import { runSql } from '#tests/helpers/database.js';
import { newInstaller, publisherOf } from '#tests/helpers/published.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { kindsOf, SKILLS } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const withFields = (fields) => skillMd('odd').replace('\n---\n', `\n${fields}\n---\n`);
const CHAIN = Array.from({ length: 9 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`);
/** On two lines, since a value of one line that is not valid YAML is repaired as text. */
const BAD_TAG = 'c:\n  !!merge <<: 5';
const ALIASES = {
  'that double at each step': ['a0: &a0 [x]', ...CHAIN].join('\n'),
  'inside their own anchor': 'a: &a [*a]',
  'of a long text': `a: &a ${'x'.repeat(30_000)}\nb: [${Array(19).fill('*a').join()}]`,
};

test('aliases that expand too far make an item invalid, and ordinary ones do not', async () => {
  const key = await (await startRegistry()).newKey();
  const errorsOf = async (fields) => {
    const [{ checks }] = (await key.push({ 'SKILL.md': withFields(fields) })).body.items;
    return kindsOf(checks.filter(({ level }) => level === 'error'));
  };
  for (const fields of Object.values(ALIASES)) {
    expect(await errorsOf(fields)).toEqual(['structure.frontmatter-expands']);
  }
  expect(await errorsOf(BAD_TAG)).toEqual(['structure.frontmatter-yaml']);
  expect(await errorsOf('a: &a [x]\nb: &b [*a, *a]\nc: *b')).toEqual([]);
});

test.each([
  ...Object.entries(ALIASES).map(([what, fields]) => [
    `has aliases ${what}`,
    'update blob_contents set bytes = ? where sha256 = ?',
    Buffer.from(withFields(fields)),
  ]),
  [
    'has a tag that fails',
    'update blob_contents set bytes = ? where sha256 = ?',
    Buffer.from(withFields(BAD_TAG)),
  ],
  ['has lost a file', 'delete from blob_contents where sha256 = ?'],
])('a published skill that %s breaks no list, index or export', async (_what, sql, ...values) => {
  const registry = await startRegistry();
  const { url, admin, folder } = registry;
  const publish = await publisherOf(registry);
  const ids = [(await publish('odd')).id, (await publish('sound')).id];
  runSql(folder, sql, ...values, hash('sha256', skillMd('odd')));

  const { token, base } = await newInstaller(url, admin);
  const agent = await connectAgent(`${url}/mcp`, token);
  const listed = await agent.request({ method: 'skills/list', params: {} }, z.looseObject({}));
  expect(listed.skills.map(({ frontmatter }) => frontmatter.name)).toEqual(['sound']);
  const index = await (await fetch(`${base}/.well-known/agent-skills/index.json`)).json();
  expect(index.skills.map(({ name }) => name)).toContain('sound');
  const refs = await fetch(`${base}/marketplace.git/info/refs?service=git-upload-pack`);
  expect(await refs.text()).toContain('refs/heads/main');
  const { files } = await JSZip.loadAsync((await admin.post(`${SKILLS}/export`, { ids })).body);
  expect(Object.keys(files)).toEqual([
    values.length > 0 ? 'odd/SKILL.md' : 'odd/SKILL.md.DAMAGED',
    'sound/SKILL.md',
  ]);
});
