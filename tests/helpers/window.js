import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { launchDesktop } from './desktop.js';
import { temporaryFolder } from './folders.js';

/**
 * Opens the real window until the test ends, and fails the test on any console error or CSP
 * violation. `tolerate` matches the errors that the test provokes on purpose.
 */
export async function openWindow({
  tolerate,
  folder = temporaryFolder(),
  home = temporaryFolder(),
  ...options
} = {}) {
  const desktop = await launchDesktop({ folder, home, ...options });
  const { app } = desktop;
  let isOpen = true;

  async function close({ kill } = {}) {
    if (!isOpen) return;
    isOpen = false;
    const problems = (await desktop.problems()).filter((problem) => !tolerate?.test(problem));
    // A test that fails while typing would otherwise wait for an answer about its edits.
    await app.evaluate(({ dialog }) => void (dialog.showMessageBox = () => ({ response: 1 })));
    const closed = app.waitForEvent('close');
    if (kill) process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
    else await app.close();
    await closed;
    expect(problems).toEqual([]);
  }
  onTestFinished(() => close());
  return { ...desktop, folder, close, ...actionsOf(desktop) };
}

export function actionsOf({ app, page, goTo }) {
  /** Does something that saves a file, and resolves to the file. */
  async function download(start) {
    const target = join(temporaryFolder(), 'download');
    await app.evaluate(({ BrowserWindow }, path) => {
      const { session } = BrowserWindow.getAllWindows()[0].webContents;
      globalThis.saved = new Promise((resolve) => {
        session.once('will-download', (_event, item) => {
          item.setSavePath(path);
          item.once('done', () => resolve(item.getFilename()));
        });
      });
    }, target);
    await start();
    const name = await app.evaluate(() => globalThis.saved);
    return { name, bytes: readFileSync(target) };
  }

  /** Opens the first item of a push, whatever the inbox opened by itself, and resolves to it. */
  async function review(push) {
    const [item] = (await push).body.items;
    await goTo(`/inbox/${item.id}`);
    await page.getByLabel('Publish now').waitFor();
    return item;
  }

  return { download, review, ...controlsOf(page) };
}

export function controlsOf(page) {
  const dialog = page.getByRole('dialog');
  const button = (name, scope = page) => scope.getByRole('button', { name, exact: true });
  const choose = (name) => page.getByRole('radio', { name, exact: true }).click();
  const confirm = async (name) => {
    await button(name, dialog).click();
    await dialog.waitFor({ state: 'detached' });
  };
  return { dialog, button, choose, confirm };
}

/** Retries an assertion on the visible text of all that a locator matches. */
export function expectText(locator) {
  return expect.poll(async () =>
    (await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' '),
  );
}
