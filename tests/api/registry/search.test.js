import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { SKILL_LIMITS } from '#shared/platform/limits.ts';
import { authorOf } from '#tests/helpers/drafts.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { ITEMS, SKILLS } from '#tests/helpers/review.js';
import { skillFolder, skillMd } from '#tests/helpers/skills.js';

const { admin } = await shareRegistry();
const me = authorOf(admin);
const search = (q, rest = '') => admin.get(`${SKILLS}?${new URLSearchParams({ q })}${rest}`);
const namesFor = async (q, rest) => (await search(q, rest)).body.data.map(({ name }) => name);

const SHELF = {
  linter: { description: 'Finds slips.', body: `${'Review it. '.repeat(50)}Then the code.` },
  checker: { description: 'Does a code review of each change.' },
  'code-review': { description: 'Reads pull requests.' },
  review: { description: 'Looks twice.' },
  native: {
    description: 'Builds programs.',
    body: 'Works with C++17 and <b>clang</b>, as in a café.',
  },
  managed: { description: 'Builds C# programs.', body: 'See c.md#part. Plain C too.' },
  weekly: { description: '根据提交生成周报，导出为PDF。', body: '先整理数\n据。' },
  planner: { description: '安排下周。报告进度。' },
  sorter: { description: 'Sorts things.' },
  'google-docs': {
    description: 'Edits documents.',
    body: 'Watch the unit. Watch it. Then test. Test.',
  },
  gopher: { description: 'Digs.' },
  modules: { description: 'Tidies Go modules.', body: 'Whatever else there is, add a unit test.' },
};
const skills = {};
for (const [name, content] of Object.entries(SHELF)) {
  skills[name] = await me.addSkill({ name, ...content });
}
await admin.patch(`${SKILLS}/${skills.sorter.id}`, {
  tags: ['reviewing'],
  displayDescription: 'Tidy at last',
});

test.for([
  ['review', ['review', 'code-review', 'checker', 'sorter', 'linter']],
  ['code-review', ['code-review', 'checker']],
  ['Code  Review', ['code-review', 'checker', 'linter']],
  ['chec', ['checker']],
  ['go', ['modules', 'gopher', 'google-docs']],
  ['unit test', ['modules', 'google-docs']],
  ['提交导出', ['weekly']],
  ['hecker', []],
  ['c++', ['native']],
  ['C#', ['managed']],
  ['cafe', ['native']],
  ['tidy reviewing', ['sorter']],
  ['周报', ['weekly']],
  ['生成周报', ['weekly']],
  ['数据', ['weekly']],
  ['pdf周报', ['weekly']],
  ['ＰＤＦ，导出', ['weekly']],
  ['报周', []],
  ['"pull requests"', ['code-review']],
  ['name:review', []],
  ['review OR native', []],
  ['*', []],
])('%j finds %j', async ([q, names]) => {
  expect(await namesFor(q)).toEqual(names);
});

test.for([
  ['周报', 'description', '根据提交生成[周报]，导出为PDF。'],
  ['c++ clan', 'instructions', 'Works with [C++]17 and <b>[clan]g</b>, as in a café.'],
  ['linter then', 'instructions', '…it. Review it. [Then] the code.'],
  ['sorter review', 'tags', '[review]ing'],
  ['tidy', 'displayDescription', '[Tidy] at last'],
  ['native', 'description', 'Builds programs.'],
])('the snippet for %j is from the %s', async ([q, field, marked]) => {
  const [{ snippet }] = (await search(q)).body.data;
  const shown = snippet.parts.map(({ text, match }) => (match ? `[${text}]` : text)).join('');
  expect([snippet.field, shown]).toEqual([field, marked]);
});

test('results can be paged and sorted otherwise', async () => {
  const { body } = await search('review', '&limit=2&offset=1');
  expect(body.data.map(({ name }) => name)).toEqual(['code-review', 'checker']);
  expect(body.meta).toMatchObject({ total: 5, has_more: true, sort_by: 'relevance' });
  expect(await namesFor('review', '&sort_by=name&limit=2')).toEqual(['checker', 'code-review']);
});

test('the latest version is what is searched', async () => {
  const skill = await me.addSkill({ body: 'Aardvark' });
  await me.addVersion(skill, { 'SKILL.md': skillMd(skill.name, { body: 'Zebra' }) });
  expect([await namesFor('aardvark'), await namesFor('zebra')]).toEqual([[], [skill.name]]);
  await admin.post(`${SKILLS}/${skill.id}/restore`, { version: 1 });
  expect([await namesFor('aardvark'), await namesFor('zebra')]).toEqual([[skill.name], []]);
});

test('instructions are searched up to the limit', async () => {
  const filler = '文'.repeat(SKILL_LIMITS.searchedCharacters - 10);
  const { name } = await me.addSkill({ body: `${filler} inside    beyond` });
  expect([await namesFor('inside'), await namesFor('beyond')]).toEqual([[name], []]);
});

test(
  'a word in hundreds of skills still finds names first, then labels, and pages through all',
  { tags: 'long' },
  async () => {
    const { admin, newKey } = await startRegistry();
    const crowd = Array.from({ length: 510 }, (_, index) =>
      skillFolder(`crowd-${index}`, { body: 'Deploy.' }),
    );
    const last = [
      skillFolder('shipper', { description: 'Can deploy.' }),
      skillFolder('deploy-all'),
    ];
    const { items } = (
      await (await newKey({ maxPendingItems: 600 })).push(Object.assign({}, ...crowd, ...last))
    ).body;
    await admin.post(`${ITEMS}/approve`, { items: items.map(({ id }) => ({ id, target: null })) });

    const names = [];
    for (const offset of [0, 200, 400]) {
      const { data } = (await admin.get(`${SKILLS}?q=deploy&limit=200&offset=${offset}`)).body;
      names.push(...data.map(({ name }) => name));
    }
    expect([names.slice(0, 2), names.length, new Set(names).size]).toEqual([
      ['deploy-all', 'shipper'],
      512,
      512,
    ]);
  },
);

test('no query is a syntax error', async () => {
  const piece = fc.oneof(
    fc.constantFrom(...'"\'*^-+:(){}[]\\.#%_|?$ \0周a', 'c++', 'AND', 'NOT', 'NEAR(', 'review'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const property = fc.asyncProperty(fc.array(piece, { maxLength: 8 }), async (pieces) => {
    expect((await search(pieces.join(''))).status).toBe(200);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
