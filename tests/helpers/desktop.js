import { _electron as electron } from 'playwright-core';
import { ADMIN_TOKEN, callersOf } from './client.js';
import { projectFolder } from './folders.js';

export const ELECTRON_FLAGS = [
  '--disable-gpu',
  '--lang=en-US',
  ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
];
const PATIENCE_MS = 20_000;

/** How to start the built app on a data folder, or with `executable` a packaged one. */
export function desktopCommand({ folder, home, port = 0, executable }) {
  const runtime = process.env.SKILLDESK_TEST_ELECTRON;
  if (!runtime) throw new Error('Window tests need Electron. Run them with `npm test`.');
  return {
    executablePath: executable ?? runtime,
    args: executable ? ELECTRON_FLAGS : [projectFolder, ...ELECTRON_FLAGS],
    env: {
      ...process.env,
      ...(home && { HOME: home, USERPROFILE: home, CLAUDE_CONFIG_DIR: '', XDG_STATE_HOME: '' }),
      SKILLDESK_DATA: folder,
      SKILLDESK_PORT: String(port),
      SKILLDESK_ADMIN_TOKEN: ADMIN_TOKEN,
    },
  };
}

/** Starts the real app. */
export async function launchDesktop(options) {
  const app = await electron.launch({ ...desktopCommand(options), colorScheme: null });
  const page = await app.firstWindow();
  const helpers = await pageHelpersOf(app, page);
  return { ...helpers, home: options.home, ...callersOf(new URL(page.url()).origin) };
}

/** Waits for the first view. `problems` collects console errors, CSP violations and uncaught exceptions. */
export async function pageHelpersOf(app, page) {
  page.setDefaultTimeout(PATIENCE_MS);
  await page.getByRole('navigation').waitFor();

  // Asked for and not listened to, so that what happened before this point counts too.
  const problems = async (current = page.isClosed() ? app.windows()[0] : page) => [
    ...(await current.consoleMessages())
      .filter((message) => message.type() === 'error')
      .map((message) => message.text()),
    ...(await current.pageErrors()).map((error) => error.stack ?? error.message),
  ];
  const goTo = (path) => page.evaluate((hash) => (location.hash = hash), path);
  return { app, page, problems, goTo };
}

export function resize({ app }, size) {
  return app.evaluate(
    ({ BrowserWindow }, given) => BrowserWindow.getAllWindows()[0].setSize(...given),
    size,
  );
}
