import {
  BrowserWindow,
  dialog,
  ipcMain,
  nativeTheme,
  shell,
  type FileFilter,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
} from 'electron';
import type { RunningServer } from '#server/app/start.ts';
import { CHANNELS, isWebAddress } from '#shared/platform/desktop-bridge.ts';
import { setMenu } from './menu.ts';
import { appearanceSchema, readPreferences, savePreferences } from './preferences.ts';

const FILTERS = new Map<unknown, FileFilter>([
  ['zip', { name: 'Zip', extensions: ['zip', 'skill'] }],
  ['backup', { name: 'Skilldesk', extensions: ['db'] }],
]);

/** Answers the preload script, and only while it is showing our own page. */
export function connectBridge(server: RunningServer, pageUrl: string, dataFolder: string): void {
  const isOwnPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    senderFrame?.origin === new URL(pageUrl).origin;

  ipcMain.handle(CHANNELS.signIn, async (event) => {
    if (!isOwnPage(event)) throw new Error('Only the Skilldesk page may sign in');
    return (await server.services.signIn.asOwner()).token;
  });

  ipcMain.handle(CHANNELS.getAppearance, () => appearanceSchema.parse(readPreferences()));

  ipcMain.handle(CHANNELS.getTeam, () => readPreferences().team ?? '');
  ipcMain.on(CHANNELS.setTeam, (event, team: unknown) => {
    if (isOwnPage(event)) savePreferences({ team: isWebAddress(team) ? team : undefined });
  });

  ipcMain.handle(CHANNELS.printToPdf, ({ sender }) =>
    sender.printToPDF({ pageSize: 'A4', generateDocumentOutline: true, generateTaggedPDF: true }),
  );

  ipcMain.handle(CHANNELS.pickPath, async (event, kind: unknown) => {
    const window = BrowserWindow.fromWebContents(event.sender);
    if (!window || !isOwnPage(event)) return '';
    const filter = FILTERS.get(kind);
    const { filePaths } = await dialog.showOpenDialog(window, {
      properties: [filter ? 'openFile' : 'openDirectory', 'showHiddenFiles'],
      filters: filter ? [filter] : [],
    });
    return filePaths[0] ?? '';
  });
  ipcMain.on(CHANNELS.openExternal, (event, url: unknown) => {
    if (isOwnPage(event) && isWebAddress(url)) void shell.openExternal(url);
  });

  ipcMain.on(CHANNELS.setAppearance, (event, language: unknown, theme: unknown) => {
    const { data: appearance } = appearanceSchema.safeParse({ language, theme });
    if (!appearance || !isOwnPage(event)) return;
    nativeTheme.themeSource = appearance.theme;
    setMenu(appearance.language, dataFolder, server);
    savePreferences(appearance);
  });
}
