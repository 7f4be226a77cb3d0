import { app, dialog, type BrowserWindow } from 'electron';
import { CHANNELS } from '#shared/platform/desktop-bridge.ts';
import { readPreferences } from './preferences.ts';
import { WORDS } from './words.ts';

/**
 * A page with unstored edits refuses to unload, stores them, and says how that went. The reload, close
 * or quit that it held up is then done again, after a question only if they could not be stored.
 */
export function waitForEdits(window: BrowserWindow): void {
  const { webContents } = window;
  const reload = () => webContents.reload();
  const quit = () => app.quit();
  let heldUp = reload;
  let mayLose = false;

  const noteQuit = () => (heldUp = quit);
  app.on('before-quit', noteQuit);
  window.on('closed', () => app.off('before-quit', noteQuit));
  window.on('close', () => {
    if (heldUp === reload) heldUp = () => window.close();
  });
  webContents.on('will-prevent-unload', (event) => {
    if (mayLose) event.preventDefault();
    mayLose = false;
  });

  async function goOn(isStored: boolean) {
    const again = heldUp;
    heldUp = reload;
    mayLose = !isStored && (await agreesToLoseEdits(window));
    if (isStored || mayLose) again();
  }
  webContents.ipc.on(CHANNELS.editsSettled, (_event, isStored) => void goOn(isStored === true));
}

async function agreesToLoseEdits(window: BrowserWindow): Promise<boolean> {
  const words = WORDS[readPreferences().language];
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: words.unstoredEdits,
    buttons: [words.stay, words.loseEdits],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
