import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { clientOf } from '#tests/helpers/client.js';
import { openPage } from '#tests/helpers/page.js';
import { startReceiver } from '#tests/helpers/receiver.js';
import { skillFolder } from '#tests/helpers/skills.js';
import { LOOPBACK, startSharing } from '#tests/helpers/team.js';
import { expectText, openWindow } from '#tests/helpers/window.js';

test(
  'one switch shares; from then on the window shows it, and hands over the shared address',
  { tags: 'long' },
  async () => {
    const { app, page, home, goTo, dialog, button, confirm } = await openWindow();
    const sidebar = page.getByRole('navigation');
    await expectText(sidebar).not.toMatch(/People|Catalog|Shared/);

    await goTo('/settings/sharing');
    await page.getByLabel('Network interface').selectOption(LOOPBACK);
    await page.getByLabel('Host name').fill('Desk.Test');
    await button('Save').click();
    await page.getByText('Saved the address.', { exact: true }).waitFor();
    await page.getByRole('switch', { name: 'Share on this network' }).click();
    await expectText(sidebar).toContain('Shared');
    await expectText(page.locator('main')).toContain('Encrypted. Invites and commands carry');
    const shared = await page
      .getByRole('group', { name: 'Shared address' })
      .locator('pre')
      .innerText();
    expect(shared).toMatch(/^https:\/\/desk.test:\d+$/);

    const autostart = join(home, '.config/autostart/skilldesk.desktop');
    const isKeptAwake = () => app.evaluate(({ powerSaveBlocker }) => powerSaveBlocker.isStarted(0));
    await page.getByLabel('Keep this computer awake').check();
    await expect.poll(isKeptAwake).toBe(true);
    if (process.platform === 'linux') {
      await page.getByLabel('Start Skilldesk when I log in').check();
      await expect.poll(() => readFileSync(autostart, 'utf8')).toContain('"--at-login"');
    }

    await button('Invite').click();
    await button('Make the link').click();
    await expectText(dialog).toContain(`${shared}/#/join?code=`);
    await expectText(dialog).toContain(`open ${shared.replace('https', 'http')} first`);
    await confirm('Close');
    await goTo('/keys');
    await button('New key').click();
    await page.getByLabel('Name', { exact: true }).fill('CI');
    await button('Create key').click();
    await expectText(page.getByRole('group', { name: 'Push command' })).toContain(
      `${shared}/skills/registry`,
    );
    await confirm('Close');

    await sidebar.getByRole('link', { name: 'Shared' }).click();
    await page.getByText('Your own certificate, a proxy, or plain http').click();
    await page.getByLabel('Use plain http').check();
    await button('Save').click();
    await expectText(page.locator('main')).toMatch(/http:..desk.test[^]+You chose plain http/);
    await page.getByRole('switch').click();
    await expectText(sidebar).not.toContain('Shared');
    await expect
      .poll(async () => [await isKeptAwake(), existsSync(autostart)])
      .toEqual([false, false]);
  },
);

test(
  'with its window closed it serves on, and a push with something new notifies once and opens the item',
  { tags: 'long' },
  async () => {
    const { app, page, admin, newKey } = await openWindow();
    const key = clientOf(await startSharing(admin), (await newKey({ name: 'Laptop' })).token);
    // The test's display has no notification service, so they are caught as they are shown.
    await app.evaluate(({ app, Notification }) => {
      globalThis.shown = [];
      Notification.prototype.show = function () {
        globalThis.shown.push(this);
      };
      app.setBadgeCount = (count) => (globalThis.badge = count);
    });
    await Promise.all([
      page.waitForEvent('close'),
      app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close()),
    ]);

    const skills = { ...skillFolder('alpha'), ...skillFolder('beta') };
    await key.push(skills, { message: '<a href="x">Click</a>' });
    await key.push(skills);
    await key.push(skillFolder('Not Valid'));
    expect(
      await app.evaluate(() => [
        globalThis.badge,
        globalThis.shown.map(({ title, body }) => [title, body]),
      ]),
    ).toEqual([2, [['Laptop pushed for review', 'alpha, beta\n‹a href="x">Click‹/a>']]]);

    const [reopened] = await Promise.all([
      app.waitForEvent('window'),
      app.evaluate(() => globalThis.shown[0].emit('click')),
    ]);
    await expectText(reopened.locator('main header h2')).toBe('alpha');
    await key.push(skillFolder('gamma'));
    await app.evaluate(() => globalThis.shown[1].emit('click'));
    await expectText(reopened.locator('main header h2')).toBe('gamma');
  },
);

test(
  'a webhook is added and tested, and a failed delivery is retried from its log',
  { tags: 'long' },
  async () => {
    const { page, goTo, dialog, button, choose, confirm } = await openPage();
    const receiver = await startReceiver(() => [500, 'not today']);
    await goTo('/settings/webhooks');
    await button('Add a webhook').click();
    await page.getByLabel('Name').fill('Builds');
    await page.getByLabel('Address').fill(receiver.url);
    await button('Save').click();
    await expectText(dialog).toContain('whsec_');
    await confirm('Close');

    await button('Send a test').click();
    const log = page.getByRole('list', { name: 'Deliveries' });
    await expectText(log).toMatch(/Gave up[^]+answered 500: not today/);
    receiver.answer = () => [200];
    await button('Retry').click();
    await expectText(log).toMatch(/Done[^]+HTTP 200/);

    receiver.answer = () => [500, 'not today'];
    await button('Send a test').click();
    await expectText(log).toContain('Gave up');
    await goTo('/settings');
    await choose('简体中文');
    await goTo('/settings/jobs');
    await expectText(page.locator('main')).toContain('返回了 500：not today');
  },
);

test(
  'the API reference is saved as a PDF of many pages, and the audit log as CSV',
  { tags: 'long' },
  async () => {
    const { page, newKey, goTo, button, download } = await openWindow();
    await newKey({ name: 'Nightly' });
    await goTo('/audit');
    expect(String((await download(() => button('Export as CSV').click())).bytes)).toContain(
      '"Nightly"',
    );

    await goTo('/api');
    await page.locator('article').first().waitFor();
    const { name, bytes } = await download(() => button('Save as PDF').click());
    expect(name).toBe('skilldesk-api.pdf');
    expect(String(bytes).match(/\/Type \/Page\b/g).length).toBeGreaterThan(10);
  },
);
