import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { authorOf } from '#tests/helpers/drafts.js';
import { editorOf } from '#tests/helpers/editor.js';
import { openPage } from '#tests/helpers/page.js';
import { SKILLS } from '#tests/helpers/review.js';
import { expectText } from '#tests/helpers/window.js';

const SHELF = {
  alpha: 'Lints C++ code.',
  beta: '生成周报。',
  gamma: 'Has <b>bold</b> ideas.',
  delta: 'Waits.',
};

async function openLibrary(options) {
  const window = await openPage(options);
  const { page, admin, goTo } = window;
  for (const [name, body] of Object.entries(SHELF)) await authorOf(admin).addSkill({ name, body });
  await goTo('/skills');
  await expectText(page.locator('main header h2')).toBe('alpha');

  const list = page.getByRole('list', { name: 'Skills' });
  const row = (name) => list.getByRole('button', { name: new RegExp(`^${name}`) });
  const expectNames = () =>
    expect.poll(async () =>
      (await list.getByRole('button').allInnerTexts()).map((text) => /^\w+/.exec(text)[0]),
    );
  return { ...window, list, row, expectNames };
}

test('search highlights what it finds, in the list and in the jump dialog', async () => {
  const { page, list, dialog, expectNames } = await openLibrary();
  await page.getByRole('searchbox').fill('周报');
  await expectNames().toEqual(['beta']);
  await expectText(list.locator('mark')).toBe('周报');
  await page.getByRole('radio', { name: 'Prompts' }).click();
  await page.getByRole('link', { name: '› Skills (1)' }).click();
  await expectNames().toEqual(['beta']);
  await page.getByRole('searchbox').fill('bol');
  await expectText(list).toContain('Has <b>bold</b> ideas.');
  await expectText(page.locator('main header h2')).toBe('gamma');

  await page.keyboard.press('ControlOrMeta+k');
  await dialog.getByRole('option').nth(5).hover();
  await page.keyboard.type('c++');
  await expectText(dialog.locator('mark')).toBe('C++');
  await page.mouse.move(0, 0);
  await page.keyboard.press('Enter');
  await expectText(page.locator('main header h2')).toBe('alpha');
});

test(
  'skills are ordered by drag and by keys, given details, and duplicated',
  { tags: 'long' },
  async () => {
    const window = await openLibrary();
    const { page, admin, row, button, confirm, expectNames } = window;
    await row('delta').dragTo(row('beta'), { targetPosition: { x: 40, y: 5 } });
    await expectNames().toEqual(['alpha', 'delta', 'beta', 'gamma']);
    await page.keyboard.press('Shift+J');
    await expectNames().toEqual(['delta', 'alpha', 'beta', 'gamma']);

    await button('Details…').click();
    await page.keyboard.type('Team，Code Quality');
    await page.getByLabel('Catalog description').fill('For people');
    await button('🧪').click();
    await page.getByLabel('List it in the catalog').uncheck();
    await confirm('Save');
    expect((await admin.get(`${SKILLS}?name=alpha`)).body.data).toMatchObject([
      {
        tags: ['code quality', 'team'],
        displayDescription: 'For people',
        icon: '🧪',
        enabled: false,
      },
    ]);
    await page.getByRole('combobox', { name: 'Show' }).selectOption('Not listed');
    await expectNames().toEqual(['alpha']);

    await button('More actions').click();
    await page.getByRole('menuitem', { name: 'Duplicate…' }).click();
    await confirm('Start writing');
    await expectText(editorOf(window).lines).toMatch(/name: alpha-copy[^]+Lints C\+\+/);
    await button('Back to the library').click();
    await expectText(page.getByRole('list', { name: 'Drafts' })).toContain('alpha-copy');
  },
);

test(
  'a selection is tagged, published, exported, trashed, put back and deleted',
  { tags: 'long' },
  async () => {
    const { page, admin, row, button, confirm, download, expectNames } = await openLibrary({
      tolerate: /404/,
    });
    const show = (state) => page.getByRole('combobox', { name: 'Show' }).selectOption(state);
    await row('gamma').click({ modifiers: ['Shift'] });
    await page.getByText('3 skills selected').waitFor();
    await page.getByLabel('Select beta').click();

    await button('Tag…').click();
    await page.keyboard.type('picked');
    await confirm('Apply');
    await button('Publish…').click();
    await confirm('Publish');
    expect((await admin.get(`${SKILLS}?tag=picked&published=1`)).body.data).toMatchObject([
      { name: 'alpha' },
      { name: 'gamma' },
    ]);
    const zip = await JSZip.loadAsync((await download(() => button('Export').click())).bytes);
    expect(Object.keys(zip.files)).toEqual(['alpha/SKILL.md', 'gamma/SKILL.md']);

    await button('Move to the trash…').click();
    await confirm('Move to the trash');
    await expectNames().toEqual(['beta', 'delta']);
    await expectText(page.locator('main header h2')).toBe('beta');

    await show('Trash');
    await row('gamma').click();
    await button('Put back').click();
    await expectNames().toEqual(['alpha']);
    await button('Empty the trash (1)…').click();
    await page.getByText('Delete the 1 skill in the trash for good?').waitFor();
    await confirm('Delete for good');
    await page.getByText('Deleted 1 skill for good.').first().waitFor();
    await page.getByText('The trash is empty.').waitFor();
    await show('Published');
    await expectNames().toEqual(['gamma']);
  },
);
