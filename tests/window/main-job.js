import { execFile } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { clientOf, SUBMISSIONS } from '#tests/helpers/client.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { skillMd } from '#tests/helpers/skills.js';
import { expectText } from '#tests/helpers/window.js';

/** From an empty registry to a published second version, as a person would do it. */
export async function doMainJob({ app, page, url, dialog, button, choose, confirm }) {
  await page.getByRole('link', { name: 'Make a key under Sources' }).click();
  await button('New key').click();
  await page.getByLabel('Name', { exact: true }).fill('notes · CI');
  await button('Create key').click();
  await button('Copy', page.getByRole('group', { name: 'Push command' })).click();
  const command = await app.evaluate(({ clipboard }) => clipboard.readText());
  const pusher = clientOf(url, /sk_pub_\w+/.exec(command)[0]);
  await confirm('Close');
  await page.getByRole('link', { name: 'Review' }).click();

  const repository = temporaryFolder();
  mkdirSync(join(repository, 'notes'));
  async function push(body) {
    writeFileSync(join(repository, 'notes/SKILL.md'), skillMd('notes', { body }));
    const env = { ...process.env, no_proxy: '127.0.0.1' };
    const { stdout } = await promisify(execFile)('bash', ['-c', command], { cwd: repository, env });
    return JSON.parse(stdout);
  }

  expect((await push('Write short notes.\n')).status).toBe('pending');
  await expectText(page.getByRole('link', { name: /^Review/ })).toContain('1');
  await expectText(page.locator('.view-lines')).toContain('Write short notes.');
  await button('Approve…').click();
  await confirm('Approve');
  await page.getByText('Nothing is waiting for review').waitFor();

  const { id } = await push('Write thorough notes.\n');
  await choose('Split');
  const diff = page.locator('.monaco-diff-editor');
  await diff.locator('.line-insert').first().waitFor({ state: 'attached' });
  await expectText(diff.locator('.original .view-lines')).toContain('Write short notes.');
  await expectText(diff.locator('.modified .view-lines')).toContain('Write thorough notes.');

  await button('Update…').click();
  await expectText(dialog).toContain('Update notes (v1 → v2)?');
  await confirm('Update');

  const { body: verdict } = await pusher.get(`${SUBMISSIONS}/${id}`);
  expect(verdict.items).toMatchObject([
    {
      status: 'approved',
      result: { action: 'overwrite', skill: 'notes', version: 2, published: true },
    },
  ]);
  await page.getByRole('link', { name: 'Library' }).click();
  await expectText(page.locator('main header')).toContain('v2 published');
}
