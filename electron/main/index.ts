import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { dataFolderFrom } from '#server/configuration.ts';
import { connectBridge } from './bridge.ts';
import { setMenu } from './menu.ts';
import { readPreferences } from './preferences.ts';
import { restrictPages } from './security.ts';
import { startOrExplain } from './startup.ts';
import { openWindow, revealWindow } from './window.ts';

const folder = dataFolderFrom();

// Electron keeps its single-instance lock here, so there is one app for each data folder.
app.setPath('userData', join(folder, 'window'));

if (app.requestSingleInstanceLock()) void app.whenReady().then(run);
else app.quit();

async function run(): Promise<void> {
  const { language, theme } = readPreferences();
  nativeTheme.themeSource = theme;
  setMenu(language, folder);

  const server = await startOrExplain(folder, language);
  if (!server) {
    app.exit(1);
    return;
  }
  const pageUrl = (app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL) ?? server.url;
  restrictPages();
  connectBridge(server.services, pageUrl, folder);

  const show = () => {
    const [window] = BrowserWindow.getAllWindows();
    if (window) revealWindow(window);
    else openWindow(pageUrl);
  };
  show();
  app.on('second-instance', show);
  app.on('activate', show);
  app.on('window-all-closed', () => {
    if (process.platform !== 'darwin') app.quit();
  });
  app.once('will-quit', (event) => {
    event.preventDefault();
    // Not `quit` again, which is ignored if the server closes before this event has ended.
    void server.close().finally(() => app.exit());
  });
}
