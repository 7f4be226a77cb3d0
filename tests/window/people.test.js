import { expect, test } from 'vitest';
import { HOST_NAME, openBrowser } from '#tests/helpers/browser.js';
import { addServer } from '#tests/helpers/mcp.js';
import { bodyOf } from '#tests/helpers/own-library.js';
import { addProfile, startConversation } from '#tests/helpers/playground.js';
import { startRegistry } from '#tests/helpers/registry.js';
import { KEYS } from '#tests/helpers/review.js';
import { ACCOUNTS, addPerson, PASSWORD, startSharing } from '#tests/helpers/team.js';
import { expectText } from '#tests/helpers/window.js';
import { serveScripted } from '#tests/mcp-servers/scripted.js';
import { serveModel } from '#tests/model-servers/server.js';

/** Its `url` is the one that a teammate's browser opens. */
async function startShared() {
  const registry = await startRegistry();
  const shared = await startSharing(registry.admin, { hostName: HOST_NAME });
  return { registry, admin: registry.admin, url: shared.replace('127.0.0.1', HOST_NAME) };
}

async function signIn(url, { name }, path) {
  const browser = await openBrowser({ tolerate: /429/ });
  const { page } = browser;
  await page.goto(`${url}/#${path}`);
  await page.getByLabel('Name').fill(name);
  await page.getByLabel('Password').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await page.getByRole('navigation').waitFor();
  return browser;
}

test(
  'an admin sees and changes what a member may use, and the member sees it at once',
  { tags: 'long' },
  async () => {
    const { registry, admin, url } = await startShared();
    const [manager, member] = [
      await addPerson(registry, 'admin'),
      await addPerson(registry, 'user', 'Writer'),
    ];
    const [model, mcp] = [await serveModel(), await serveScripted()];
    await addProfile(admin, model);
    const server = await addServer(admin, {
      name: 'Tickets',
      url: mcp.url,
      headers: { 'X-Key': 'the-secret' },
    });
    await server.sync();
    await server.patch({ enabled: true });
    const talk = await startConversation(member);
    model.next({ text: 'Done', usage: { tokensIn: 100_000, tokensOut: 20_000 } });
    await talk.say('Hello');

    const { page: own } = await signIn(url, member, `/playground/${talk.id}`);
    await own.getByText('380,000 tokens left today').waitFor();
    await own.locator('button:has(.lucide-panel-right)').click();
    await own.getByText('make your own copy and enter yours').waitFor();

    const { page, button, confirm } = await signIn(url, manager, '/settings/models');
    await page.getByRole('img', { name: '120,000 tokens' }).waitFor();
    await button('Change the allowance of Writer').click();
    await page.getByLabel('Tokens a day').fill('120000');
    await confirm('Save');
    await page.getByText('120,000 of 120,000 tokens today').waitFor();
    await own.getByText('0 tokens left today', { exact: true }).waitFor();
    await own.locator('form textarea').first().fill('More');
    await own.keyboard.press('Enter');
    await expectText(own.getByRole('alert')).toContain('daily allowance of 120,000 tokens');

    await page.goto(`${url}/#/mcp/${server.id}`);
    await page.getByLabel('Members may use its stored credentials').check();
    await own.getByRole('checkbox', { name: 'Tickets' }).waitFor();
  },
);

test(
  'demoting and a password reset each list what ends, and keep what is unticked',
  { tags: 'long' },
  async () => {
    const { registry, admin, url } = await startShared();
    const [manager, leaver] = [
      await addPerson(registry, 'admin'),
      await addPerson(registry, 'admin', 'Leaver'),
    ];
    for (const name of ['Nightly', 'Spare']) {
      await leaver.post(KEYS, { name });
      await leaver.post('/api/v1/me/tokens', { name });
    }
    const namesAt = async (path) => (await bodyOf(admin.get(path))).data.map(({ name }) => name);

    const { page, button, confirm, dialog } = await signIn(url, manager, '/people');
    await button('Actions for Leaver').click();
    await page.getByRole('menuitem', { name: 'Edit…' }).click();
    await dialog.getByRole('combobox').selectOption('Member');
    await button('Save', dialog).click();
    await dialog.getByLabel('Nightly').uncheck();
    await confirm('Make a member');
    expect(await namesAt(KEYS)).toEqual(['Nightly']);
    expect((await leaver.get('/api/v1/me')).body.role).toBe('user');

    const { code } = await bodyOf(admin.post(`${ACCOUNTS}/${leaver.id}/reset-link`));
    await page.goto(`${url}/#/join?code=${code}`);
    await page.getByLabel('Spare').uncheck();
    await page.locator('[type=password]').fill('another password');
    await button('Set the password').click();
    await expect.poll(() => namesAt(`${ACCOUNTS}/${leaver.id}/tokens`)).toEqual(['Spare']);
  },
);
