import { join } from 'node:path';
import { _electron as electron } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findHome } from '#core/delivery/installer/home.ts';
import { ELECTRON_FLAGS, pageHelpersOf } from './desktop.js';
import { temporaryFolder } from './folders.js';
import { startRegistry } from './registry.js';
import { actionsOf, openWindow } from './window.js';

let launched;
let pages = 0;

/**
 * The owner's interface on a new registry, for a test that needs nothing of the desktop app itself.
 * The server runs in this process, and a file's tests share one Electron, which takes less than
 * half the time of `openWindow`. `npm run test:long` runs the same tests in the app.
 */
export async function openPage({ tolerate, home = temporaryFolder() } = {}) {
  if (process.env.SKILLDESK_TEST_IN_APP) return openWindow({ tolerate, home });
  const [app, registry] = await Promise.all([
    (launched ??= launchElectron()),
    startRegistry({ home: findHome(home) }),
  ]);
  const [page] = await Promise.all([app.waitForEvent('window'), app.evaluate(addWindow, ++pages)]);
  const { token } = await registry.services.signIn.asOwner();
  await page.addInitScript((given) => localStorage.setItem('token', given), token);
  await page.goto(registry.url);

  const opened = { ...registry, ...(await pageHelpersOf(app, page)), home };
  onTestFinished(async () => {
    const problems = (await opened.problems()).filter((problem) => !tolerate?.test(problem));
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].destroy());
    expect(problems).toEqual([]);
  });
  return { ...opened, ...actionsOf(opened) };
}

export async function closeElectron() {
  const app = await launched;
  launched = undefined;
  await app?.close();
}

function launchElectron() {
  return electron.launch({
    executablePath: process.env.SKILLDESK_TEST_ELECTRON,
    args: [join(import.meta.dirname, 'bare-electron.cjs'), ...ELECTRON_FLAGS],
    env: { ...process.env, SKILLDESK_TEST_PROFILE: temporaryFolder() },
    colorScheme: null,
  });
}

/** Runs in Electron. Each window has storage of its own. */
function addWindow({ BrowserWindow }, number) {
  const webPreferences = { partition: `page-${number}`, spellcheck: false };
  const window = new BrowserWindow({ width: 1360, height: 860, webPreferences });
  window.webContents.session.setSpellCheckerLanguages([]);
  window.removeMenu();
  void window.loadURL('about:blank');
}
