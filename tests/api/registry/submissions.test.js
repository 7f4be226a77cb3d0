import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { countOf } from '#tests/helpers/database.js';
import { shareRegistry } from '#tests/helpers/registry.js';
import { outcomeOf, pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillFolder, zipOf } from '#tests/helpers/skills.js';

const { admin, newKey, folder } = await shareRegistry();
const review = reviewerOf(admin);
const twoSkills = () => ({ ...skillFolder(uniqueName()), ...skillFolder(uniqueName()) });

test('answers have the documented shape, before and after review', async () => {
  const key = await newKey();
  const { id: skillId } = await review.addSkill(key, { version: '2.0.0' }, 'assistant');
  await review.addSkill(key, {}, 'report');
  const zip = await zipOf({
    ...skillFolder('assistant', { version: '2.1.0', files: { 'scripts/build.py': 'pass' } }),
    ...skillFolder('report'),
    ...skillFolder('draft'),
  });
  const source = { message: '更新助手', meta: { repo: 'app', commit: 'abc' } };
  const { status, body } = await key.push(zip, source);

  expect(status).toBe(201);
  expect(body).toMatchObject({
    ...source,
    id: expect.stringMatching(/^sub_[\da-z]{26}$/),
    status: 'pending',
    packageSha: hash('sha256', zip),
    packageSize: zip.length,
    items: [
      {
        id: expect.stringMatching(/^sbi_[\da-z]{26}$/),
        name: 'assistant',
        status: 'pending',
        declaredVersion: '2.1.0',
        existing: { version: 1, declaredVersion: '2.0.0' },
        checks: [{ level: 'info', code: 'script', path: 'scripts/build.py' }],
      },
      { name: 'report', status: 'unchanged' },
      { name: 'draft', status: 'pending' },
    ],
  });

  await review.overwrite(body.items[0], skillId, 1);
  await review.reject(body.items[2], '请改为参数');
  const { items } = (await key.get(`${SUBMISSIONS}/${body.id}`)).body;
  expect(items[0].result).toEqual({
    action: 'overwrite',
    skill: 'assistant',
    version: 2,
    published: true,
  });
  expect(items[2]).toMatchObject({ status: 'rejected', reviewNote: '请改为参数' });
});

test.for([
  [['create'], 'pending'],
  [['create', 'create'], 'approved'],
  [['reject', 'reject'], 'rejected'],
  [['create', 'reject'], 'done'],
])('after %j on two items, a submission is %s', async ([verdicts, status]) => {
  const key = await newKey();
  const { body } = await key.push(twoSkills());
  for (const [index, verdict] of verdicts.entries()) await review[verdict](body.items[index]);

  const total = async (filter) =>
    (await key.get(`${SUBMISSIONS}?status=${filter}`)).body.meta.total;
  expect((await key.get(`${SUBMISSIONS}/${body.id}`)).body.status).toBe(status);
  expect([await total(status), await total('withdrawn')]).toEqual([1, 0]);
  expect(await total('done')).toBe(status === 'pending' ? 0 : 1);
});

test('withdrawing spares what was decided', async () => {
  const key = await newKey();
  const { body } = await key.push(twoSkills());
  await review.create(body.items[0]);
  expect((await key.delete(`${SUBMISSIONS}/${body.id}`)).body).toMatchObject({
    status: 'done',
    items: [{ status: 'approved' }, { status: 'withdrawn' }],
  });
});

test('a key sees and withdraws only its own, even beside a key of the same name', async () => {
  const [owner, other] = [await newKey(), await newKey()];
  const item = await pushSkill(owner, uniqueName());
  const path = `${SUBMISSIONS}/${item.submissionId}`;

  expect((await other.get(SUBMISSIONS)).body.data).toEqual([]);
  expect(outcomeOf(await other.get(path))).toEqual([404, 'submission_not_found']);
  expect(outcomeOf(await other.delete(path))).toEqual([404, 'submission_not_found']);
  expect((await owner.get(SUBMISSIONS)).body.data).toMatchObject([{ status: 'pending' }]);
});

test('a dry run gives the verdicts, and stores and replaces nothing', async () => {
  const [key, name] = [await newKey(), uniqueName()];
  const pending = await pushSkill(key, name);
  const tables = [
    'blobs',
    'manifests',
    'skill_submissions',
    'skill_submission_items',
    'audit_entries',
  ];
  const counts = () => tables.map((table) => countOf(folder, table));
  const before = counts();

  const files = { ...skillFolder(name, { body: 'New.' }), ...skillFolder('Bad Name') };
  const { status, body } = await key.push(files, { query: '?dryRun=1' });

  expect([status, body.id, body.dryRun]).toEqual([200, null, true]);
  expect(body.items).toMatchObject([{ id: null, status: 'pending' }, { status: 'invalid' }]);
  expect(counts()).toEqual(before);
  expect((await review.read(pending)).status).toBe('pending');
});

test.for(['?dryrun=1', '?dryRun', '?dryRun=', '?dryRun=maybe'])(
  '%s is no real push',
  async (query) => {
    const key = await newKey();
    expect(outcomeOf(await key.push(twoSkills(), { query }))).toEqual([400, 'invalid_request']);
  },
);

test('a client that calls everything JSON can still withdraw', async () => {
  const key = await newKey();
  const path = `${SUBMISSIONS}/${(await pushSkill(key, uniqueName())).submissionId}`;
  const { body } = await key.call('DELETE', path, undefined, {
    'content-type': 'application/json',
  });
  expect(body.status).toBe('withdrawn');
});
