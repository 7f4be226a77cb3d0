import { join } from 'node:path';
import { BrowserWindow, clipboard, Menu, shell, type MenuItemConstructorOptions } from 'electron';
import { LOG_NAME, dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import type { RunningServer } from '#server/app/start.ts';
import { ownerLinkOf } from '#shared/identity/accounts/owner-link.ts';
import {
  CHANNELS,
  NUMBERED_PLACES,
  type Language,
  type MenuCommand,
} from '#shared/platform/desktop-bridge.ts';
import { WORDS } from './words.ts';

type Role = NonNullable<MenuItemConstructorOptions['role']> & keyof (typeof WORDS)[Language];

const SEPARATOR = { type: 'separator' } as const;

/** `server` is missing while Skilldesk starts. */
export function setMenu(language: Language, dataFolder: string, server?: RunningServer): void {
  const words = WORDS[language];
  const isMac = process.platform === 'darwin';
  const roles = (...names: Role[]) => names.map((role) => ({ role, label: words[role] }));
  const command = (name: MenuCommand, accelerator?: string): MenuItemConstructorOptions => ({
    id: name,
    label: words[name],
    accelerator,
    // The page handles the keys, since it must in a browser too. The menu only shows them.
    registerAccelerator: false,
    click: () => BrowserWindow.getAllWindows()[0]?.webContents.send(CHANNELS.menuCommand, name),
  });
  const places = NUMBERED_PLACES.map((name, index) => command(name, `CmdOrCtrl+${index + 1}`));
  const showData = { label: words.showDataFolder, click: () => void shell.openPath(dataFolder) };
  const log = join(dataFolderPaths(dataFolder).logs, LOG_NAME);
  const showLog = { id: 'log', label: words.showLog, click: () => shell.showItemInFolder(log) };
  const copyLink = {
    id: 'owner-link',
    label: words.copyOwnerLink,
    enabled: server !== undefined,
    click: () => void (server && copyOwnerLink(server)),
  };

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: words.file,
      submenu: [copyLink, showData, SEPARATOR, ...roles(isMac ? 'close' : 'quit')],
    },
    {
      label: words.edit,
      submenu: [...roles('undo', 'redo'), SEPARATOR, ...roles('cut', 'copy', 'paste', 'selectAll')],
    },
    {
      label: words.view,
      submenu: [
        ...roles('resetZoom', 'zoomIn', 'zoomOut'),
        SEPARATOR,
        ...roles('togglefullscreen', 'reload'),
      ],
    },
    {
      label: words.go,
      submenu: [
        command('jump', 'CmdOrCtrl+K'),
        SEPARATOR,
        ...places,
        SEPARATOR,
        command('settings', 'CmdOrCtrl+,'),
      ],
    },
    ...(isMac ? [{ role: 'windowMenu' } as const] : []),
    {
      label: words.help,
      role: 'help',
      submenu: [command('shortcuts'), command('api'), showLog, ...roles('about')],
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** Handing the link to a browser as an argument would show it to everyone who can list processes. */
async function copyOwnerLink({ url, services }: RunningServer): Promise<void> {
  await clipboard.writeText(ownerLinkOf(url, await services.signIn.createOwnerLink()));
}
