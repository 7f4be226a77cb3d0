import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { describeFile, digestOf } from '#core/platform/files/content.ts';
import { MB } from '#shared/platform/limits.ts';
import { finding } from '#shared/registry/findings/finding.ts';
import { countOf, runSql } from '#tests/helpers/database.js';
import { bytesOf, drawn, HOSTILE, pdf, PIPED } from '#tests/helpers/documents.js';
import { authorOf } from '#tests/helpers/drafts.js';
import { projectFolder, temporaryFolder } from '#tests/helpers/folders.js';
import { rawZip } from '#tests/helpers/raw-zip.js';
import { shareRegistry, startRegistry } from '#tests/helpers/registry.js';
import { ITEMS, kindsOf, pushSkill, reviewerOf, uniqueName } from '#tests/helpers/review.js';
import { skillMd } from '#tests/helpers/skills.js';

const { admin, newKey } = await shareRegistry();
const [key, review, author] = [await newKey(), reviewerOf(admin), authorOf(admin)];

const zipWith = (text) => rawZip([['docs/a.md', text]]);
const serious = (checks) => checks.filter(({ level }) => level !== 'info');
const placesOf = (checks) =>
  serious(checks)
    .flatMap((one) => one.occurrences ?? one)
    .map(({ path, inner }) => [path, inner?.path ?? inner?.page]);

test('a dry run, a push, its review and a draft all see inside archives and PDFs', async () => {
  const [name, files] = [uniqueName(), { 'a.pdf': pdf([drawn(PIPED)]), 'b.zip': zipWith(PIPED) }];
  const rehearsed = await pushSkill(key, name, { files }, { query: '?dryRun=1' });
  const item = await pushSkill(key, name, { files });
  const draft = await author.start({ 'SKILL.md': skillMd(uniqueName()), ...files });

  for (const { checks } of [rehearsed, item, await review.diff(item), await author.checks(draft)]) {
    expect(placesOf(checks)).toEqual([
      ['a.pdf', 1],
      ['b.zip', 'docs/a.md'],
    ]);
  }
  expect(rehearsed.id).toBeNull();
  expect(item.checks[0].message).toMatch(/^In page 1: Runs whatever a server sends/);
});

test('a finding in an archive is known until its own line changes, also after a save in the editor', async () => {
  const { name } = await author.addSkill({
    files: { 'a.zip': zipWith(`${PIPED}\nOld`) },
    publish: true,
  });
  const standingWith = async (text) => {
    const item = await pushSkill(key, name, { files: { 'a.zip': zipWith(text) } });
    return serious((await review.diff(item)).checks).map(({ standing }) => standing);
  };
  expect(await standingWith(`New\n${PIPED}`)).toEqual(['known']);
  expect(await standingWith(PIPED.replace('/x', '/y'))).toEqual(['new']);
});

test('what a push has no room to unpack is a warning, in its answer and in its review', async () => {
  const large = rawZip([['a', Buffer.alloc(21 * MB)]]);
  const files = Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`${number}.zip`, large]));
  const item = await pushSkill(key, uniqueName(), {
    files: { ...files, 'z.zip': zipWith(HOSTILE) },
  });
  for (const { checks } of [item, await review.diff(item)]) {
    expect(kindsOf(checks.filter(({ path }) => path === 'z.zip'))).toEqual([
      'uninspected.unopened',
      'binary.file',
    ]);
  }
});

/** The released database, with files that its checks took for notes: some published, some waiting. */
function releasedFolder() {
  const folder = temporaryFolder();
  const fixture = readFileSync(join(projectFolder, 'tests/fixtures/format-6.db.gz'));
  writeFileSync(join(folder, 'skilldesk.db'), gunzipSync(fixture));
  const sql = (...statement) => runSql(folder, ...statement);

  function store(contents) {
    const files = Object.entries(contents).map(([path, one]) =>
      describeFile(path, bytesOf(one), false),
    );
    const digest = digestOf(files);
    sql('insert into manifests values (?, 1)', digest);
    for (const { path, sha256, size, binary, bytes } of files) {
      sql('insert or ignore into blobs values (?, ?, ?, 0, 1)', sha256, size, Number(binary));
      sql('insert or ignore into blob_contents values (?, ?)', sha256, bytes);
      sql('insert into manifest_entries values (?, ?, ?, 0)', digest, path, sha256);
    }
    return digest;
  }
  const published = { 'SKILL.md': skillMd('billing'), 'ref.mdx': `${HOSTILE}\0` };
  const first = store(published);
  sql('update skill_versions set manifest = ?', first);
  sql('update skill_submission_items set manifest = ?', first);
  const notes = [
    finding('binary.file', { path: 'a.pdf' }, { path: 'a.pdf' }),
    finding('repaired.bom', { path: 'SKILL.md' }),
  ];
  sql(
    `insert into skill_submission_items (id, submission_id, submitter_id, name, status, manifest, description, finding_counts, created_at, updated_at, checks)
     select 'sbi_waiting', submission_id, submitter_id, name, 'pending', ?, description, finding_counts, reviewed_at + 1, reviewed_at + 1, ? from skill_submission_items`,
    store({ ...published, 'a.pdf': pdf([drawn(PIPED)]) }),
    JSON.stringify(notes),
  );
  return folder;
}

const rechecksIn = (folder) =>
  runSql(folder, "select status from runtime_job where job_type = 'library.recheck'");

test('what format 6 stored is checked again by itself, once', async () => {
  const folder = releasedFolder();
  const { admin, services, close } = await startRegistry({ folder });
  await services.runner.runDue();

  const { data } = (await admin.get(ITEMS)).body;
  expect(data).toMatchObject([
    {
      status: 'pending',
      // The PDF repeats a line of the published file, and is folded into its finding.
      findingCounts: { danger: 2 },
      risk: { counts: { danger: 1, warning: 0 } },
    },
    { status: 'approved', findingCounts: { danger: 2 } },
  ]);
  const kinds = kindsOf((await reviewerOf(admin).read(data[0])).checks);
  expect(kinds.filter((kind) => /^(repaired|binary\.file)/.test(kind))).toEqual([
    'repaired.bom',
    'binary.file',
  ]);
  const library = (await admin.get('/admin/v1/library-findings')).body.data;
  expect(kindsOf(library.map((row) => row.finding))).toEqual([
    'remote-exec.direct',
    'instruction-override.ignore',
    'binary.text',
  ]);

  await close();
  await (await startRegistry({ folder })).close();
  expect(rechecksIn(folder)).toEqual([{ status: 'succeeded' }]);
});

test('an item whose files are not opened yet is held, and is checked at the next start', async () => {
  const folder = releasedFolder();
  const first = await startRegistry({ folder });
  await first.services.runner.runDue();
  await first.close();
  // As readers of another revision would have left it.
  runSql(folder, 'update blob_readings set revision = 0');

  const second = await startRegistry({ folder });
  const plan = async ({ admin }) =>
    (await admin.post(`${ITEMS}/plan`, { ids: ['sbi_waiting'] })).body.items[0];
  expect(await plan(second)).toMatchObject({
    hold: expect.any(String),
    risk: { counts: { danger: 0, warning: 1 } },
  });
  await second.close();

  runSql(folder, "update settings set value = '0' where name = 'checks.revision'");
  const third = await startRegistry({ folder });
  await third.services.runner.runDue();
  expect((await plan(third)).risk.counts).toMatchObject({ danger: 1, warning: 0 });
  expect(countOf(folder, 'blob_readings')).toBe(1);
});

test('a new folder has nothing to check again', async () => {
  expect(rechecksIn((await startRegistry()).folder)).toEqual([]);
});
