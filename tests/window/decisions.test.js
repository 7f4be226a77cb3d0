import { expect, test } from 'vitest';
import { pushAndApprove } from '#tests/helpers/approvals.js';
import { SUBMISSIONS } from '#tests/helpers/client.js';
import { openPage } from '#tests/helpers/page.js';
import { skillFolder, skillMd } from '#tests/helpers/skills.js';
import { expectText } from '#tests/helpers/window.js';

const heading = (page) => page.locator('main header h2');
const isEnabled = (locator) => expect.poll(() => locator.isEnabled());

test('a queue is worked through by keyboard, and a shortcut never skips its confirmation', async () => {
  const { page, newKey, dialog, button, confirm } = await openPage();
  const key = await newKey();
  const { body } = await key.push({
    ...skillFolder('alpha'),
    ...skillFolder('beta'),
    ...skillFolder('gamma'),
  });
  const statuses = async () =>
    (await key.get(`${SUBMISSIONS}/${body.id}`)).body.items.map(({ status }) => status);

  await expectText(heading(page)).toBe('alpha');
  await page.keyboard.press('j');
  await expectText(heading(page)).toBe('beta');
  await isEnabled(button('Approve…')).toBe(true);
  await page.keyboard.press('a');
  await expectText(dialog).toContain('Approve beta as a new skill?');
  expect(await statuses()).toEqual(['pending', 'pending', 'pending']);
  await page.keyboard.press('Enter');

  await expectText(heading(page)).toBe('gamma');
  await isEnabled(button('Reject…')).toBe(true);
  await page.keyboard.press('r');
  expect(await button('Reject', dialog).isEnabled()).toBe(false);
  await page.keyboard.type('<b>Needs</b> a test');
  await confirm('Reject');
  await expectText(heading(page)).toBe('alpha');
  expect(await statuses()).toEqual(['pending', 'approved', 'rejected']);

  await page.keyboard.press('d');
  await expectText(page.locator('main footer')).toContain('<b>Needs</b> a test');
  await page.keyboard.press('Delete');
  await expectText(dialog).toContain('Delete the record of gamma?');
  await expectText(page.locator(':focus')).toBe('Cancel');
  await confirm('Delete');
  await expectText(heading(page)).toBe('beta');
  expect(await statuses()).toEqual(['pending', 'approved']);
});

test(
  'a rename shows in the diff, and what is stored is what was shown',
  { tags: 'long' },
  async () => {
    const { page, admin, newKey, review, button, choose, confirm } = await openPage();
    const key = await newKey();
    await pushAndApprove(admin, key, skillFolder('notes'));
    await review(key.push(skillFolder('notes', { body: 'name: notes\n' })));

    await choose('New skill');
    await expectText(page.getByRole('alert')).toContain('A skill named notes exists');
    expect(await button('Approve…').isEnabled()).toBe(false);
    await page.getByLabel('Skill name').fill('My Notes');
    await expectText(page.getByRole('alert')).toContain('such as my-notes');
    await page.getByLabel('Skill name').fill('my-notes');
    await expectText(page.locator('.monaco-diff-editor .modified .view-lines')).toContain(
      'name: my-notes',
    );
    await page.getByLabel('Publish now').uncheck();
    await button('Approve…').click();
    await confirm('Approve');

    const [skill] = (await admin.get('/admin/v1/skills?name=my-notes')).body.data;
    const stored = await admin.get(`/admin/v1/skills/${skill.id}/file?path=SKILL.md`);
    expect(skill.publishedVersion).toBeNull();
    expect(stored.body.toString()).toBe(
      skillMd('my-notes', { description: 'Use for notes.', body: 'name: notes\n' }),
    );
  },
);

test(
  'a renamed new skill is shown whole, and its next push leads back to it',
  { tags: 'long' },
  async () => {
    const { page, newKey, review, dialog, button, confirm } = await openPage();
    const key = await newKey();
    const body = Array.from({ length: 20 }, (_, index) => `Step ${index}.\n`).join('');
    await review(key.push(skillFolder('notes', { body })));
    await page.getByLabel('Skill name').fill('team-notes');
    await page.keyboard.press('Enter');
    await expectText(dialog).toContain('Approve team-notes as a new skill?');
    await expectText(page.locator('.modified .view-lines')).toContain('Step 12.');
    await confirm('Approve');

    await review(key.push(skillFolder('notes', { body: `${body}More.\n` })));
    await expectText(page.locator('main footer')).toContain('changes from notes to team-notes');
    await button('Update…').click();
    await expectText(dialog).toContain('Update team-notes (v1 → v2)?');
  },
);

test(
  'any skill can be the target, and one that moves on meanwhile is a conflict with a refresh',
  { tags: 'long' },
  async () => {
    const { page, admin, newKey, review, dialog, button, choose, confirm } = await openPage({
      tolerate: /409/,
    });
    const [key, other] = [await newKey(), await newKey()];
    const { skillId } = await pushAndApprove(
      admin,
      other,
      skillFolder('minutes', { version: '1.0' }),
    );
    const item = await review(key.push(skillFolder('notes', { version: '2.0' })));
    const footer = page.locator('main footer');

    await expectText(heading(page)).toBe('notes');
    await choose('Update');
    expect(await button('Update…').isEnabled()).toBe(false);
    await page.getByRole('button', { name: /^Skill to change/ }).click();
    await page.getByRole('option', { name: 'minutes' }).click();
    await expectText(footer).toContain('Declared version: 1.0 → 2.0');
    await expectText(footer).toContain('changes from notes to minutes');

    await button('Overwrite…').click();
    await pushAndApprove(admin, other, skillFolder('minutes', { version: '1.1' }));
    await expectText(footer).toContain('minutes has changed since this comparison was made');
    await button('Overwrite', dialog).click();
    await expectText(dialog).toContain('minutes is now at v2, not v1');
    await confirm('Refresh');

    await expectText(page.getByRole('region', { name: 'Other versions' })).toContain(
      'It would undo what CI changed in v1',
    );
    await button('Overwrite…').click();
    await expectText(dialog).toContain('(v2 → v3)');
    await confirm('Overwrite');
    const { body } = await admin.get(`/admin/v1/skill-submissions/${item.id}`);
    expect(body.result).toMatchObject({ skillId, version: 3 });
  },
);

test(
  'an item that is replaced while open stays on the screen, and cannot be approved',
  { tags: 'long' },
  async () => {
    const { page, newKey, button } = await openPage();
    const key = await newKey();
    await key.push(skillFolder('notes', { body: 'First text.\n' }));
    await expectText(page.locator('.view-lines')).toContain('First text.');

    await key.push(skillFolder('notes', { body: 'Second text.\n' }));
    await expectText(page.locator('main footer')).toContain('no longer pending: Superseded');
    await expectText(page.locator('.view-lines')).toContain('First text.');
    expect(await button('Approve…').isEnabled()).toBe(false);

    await button('Refresh').click();
    await page.getByRole('link', { name: 'Open the newer one' }).click();
    await expectText(page.locator('.view-lines')).toContain('Second text.');
  },
);

test('a long inbox draws few rows, and scrolls to its last', { tags: 'long' }, async () => {
  const { page, newKey } = await openPage();
  const key = await newKey({ maxPendingItems: 1000 });
  const names = Array.from(
    { length: 450 },
    (_, index) => `skill-${String(index).padStart(3, '0')}`,
  );
  await key.push(Object.assign({}, ...names.map((name) => skillFolder(name))));

  const list = page.getByRole('list', { name: 'Pending' });
  await expectText(list).toContain('skill-000');
  await list.evaluate((element) => element.scrollTo(0, element.scrollHeight));
  await expectText(list).toContain('skill-449');
  expect(await list.getByRole('listitem').count()).toBeLessThan(60);
});
