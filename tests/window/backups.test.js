import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY_MS } from '#shared/platform/limits.ts';
import { namesIn } from '#tests/helpers/backups.js';
import { temporaryFolder } from '#tests/helpers/folders.js';
import { publisherOf } from '#tests/helpers/published.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { SKILLS } from '#tests/helpers/review.js';
import { expectText, openWindow } from '#tests/helpers/window.js';

test(
  'the owner backs up, checks, exports and restores in Settings, and finds the log in Help',
  { tags: 'long' },
  async () => {
    const window = await openWindow();
    const { app, page, dialog, button, confirm, goTo, folder } = window;
    const [publish, elsewhere] = [await publisherOf(window), temporaryFolder()];
    const early = await publish('early');
    await goTo('/settings/backups');
    await button('Change…').click();
    await dialog.getByLabel('Folder').fill(elsewhere);
    await confirm('Save');
    const backups = page.getByRole('list', { name: 'Backups' });
    await expectText(backups).toContain('Scheduled');
    await button('Back up now').click();
    await expectText(backups).toContain('By hand');
    await publish('late');

    // Hourly backups would soon displace this one.
    const lastWeek = new Date(Date.now() - 6 * DAY_MS).toISOString().replaceAll(':', '');
    writeFileSync(join(elsewhere, `skilldesk-${lastWeek}-scheduled-other.db`), '');
    await page.getByLabel('Scheduled backups to keep').fill('8');
    await page.keyboard.press('Tab');
    await page.getByRole('listitem').nth(2).waitFor();
    await page.getByRole('combobox', { name: 'Schedule' }).selectOption('Every hour');
    await expectText(dialog).toContain('Keep only 8 hours of backups?');
    await button('Cancel').click();
    await page.getByText('They go back 8 days').waitFor();

    await button('Check now').click();
    await page.getByText('Nothing is damaged').waitFor();
    await button('Export…').click();
    await dialog.getByRole('textbox').fill(elsewhere);
    await confirm('Export');
    expect(namesIn(join(elsewhere, namesIn(elsewhere).at(-1), 'skills'))).toEqual([
      'early',
      'late',
    ]);

    const log = await app.evaluate(
      ({ Menu, shell }) =>
        new Promise((resolve) => {
          shell.showItemInFolder = resolve;
          Menu.getApplicationMenu().getMenuItemById('log').click();
        }),
    );
    expect(readFileSync(log, 'utf8')).toContain('Made a backup');

    // A relaunched app would be nobody's to close, so the next start is the test's.
    await app.evaluate(({ app: electron }) => {
      globalThis.steps = [];
      globalThis.quit = electron.quit;
      for (const name of ['relaunch', 'quit']) electron[name] = () => globalThis.steps.push(name);
    });
    await page.getByRole('listitem').filter({ hasText: 'By hand' }).getByRole('button').click();
    await expectText(page.locator(':focus')).toBe('Cancel');
    await confirm('Restore and restart');
    expect(
      await app.evaluate(
        ({ app: electron }) => (electron.quit = globalThis.quit) && globalThis.steps,
      ),
    ).toEqual(['relaunch', 'quit']);
    await early.recall();
    await window.close();
    const { admin } = await startRegistry({ folder });
    expect((await admin.get(SKILLS)).body.data).toMatchObject([
      { name: 'early', publishedVersion: null },
    ]);
  },
);
