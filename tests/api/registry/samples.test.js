// An extra over sample files that lie beside the project, skipped where they do not.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { projectFolder } from '#tests/helpers/folders.js';
import { startRegistry } from '#tests/helpers/registry.js';

const folder = process.env.SKILLDESK_TEST_SAMPLES ?? join(projectFolder, '../shared/samples');
const isPresent = existsSync(folder);
const read = (path) => readFileSync(join(folder, path));
const expectations = isPresent ? JSON.parse(read('packages/expected.json')) : {};

const REPOSITORY_SKILLS = {
  superpowers: 14,
  agents: 179,
  'awesome-copilot': 399,
  'humanizer-zh': 1,
  'huashu-design': 1,
};

describe.skipIf(!isPresent)('the sample packages', { tags: 'long' }, () => {
  test.for(Object.entries(expectations))('%s', async ([file, { refused, items }]) => {
    const { admin, newKey } = await startRegistry();
    const key = await newKey();
    const { status, body } = await key.push(read(`packages/${file}`));

    if (refused) {
      expect([status, body.error.message]).toEqual([400, expect.stringContaining(refused)]);
      expect((await key.get(SUBMISSIONS)).body.data).toEqual([]);
      return;
    }
    expect(body.items.map(({ name }) => name).sort()).toEqual(items.map(({ name }) => name).sort());
    for (const { files, executable, findings = [], noFindings = [], cause, ...facts } of items) {
      const { id } = body.items.find(({ name }) => name === facts.name);
      const { body: item } = await admin.get(`/admin/v1/skill-submissions/${id}`);
      const pathsOf = (entries) => entries.map(({ path }) => path);
      const codes = item.checks.map(({ code }) => code);

      expect(item).toMatchObject(facts);
      if (files) expect(pathsOf(item.files)).toEqual(files);
      if (executable) expect(pathsOf(item.files.filter((f) => f.executable))).toEqual(executable);
      if (cause) expect(item.checks.map(({ message }) => message).join()).toContain(cause);
      expect(codes).toEqual(expect.arrayContaining(findings));
      expect(codes.filter((code) => noFindings.includes(code))).toEqual([]);
    }
  });

  test('every skill of the public repositories is valid, and few are called dangerous', async () => {
    const { newKey } = await startRegistry();
    const all = [];
    for (const [repository, count] of Object.entries(REPOSITORY_SKILLS)) {
      const key = await newKey({ maxPendingItems: 1000 });
      const { body } = await key.push(read(`repositories/${repository}.zip`));
      expect(body.items.filter(({ status }) => status !== 'pending')).toEqual([]);
      expect(body.items).toHaveLength(count);
      all.push(...body.items);
    }
    const flagged = all.filter(({ checks }) => checks.some(({ code }) => code === 'secret'));
    expect(flagged.length).toBeLessThanOrEqual(all.length / 100);
    const dangerous = all.filter(({ checks }) => checks.some(({ level }) => level === 'danger'));
    expect(dangerous.length).toBeLessThanOrEqual(all.length * 0.03);
  });
});
