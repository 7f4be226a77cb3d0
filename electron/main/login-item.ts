import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';

const AT_LOGIN = '--at-login';

export function wasStartedAtLogin(): boolean {
  return (
    process.argv.includes(AT_LOGIN) ||
    (process.platform === 'darwin' && app.getLoginItemSettings().wasOpenedAtLogin)
  );
}

export function setStartAtLogin(isWanted: boolean, dataFolder: string): void {
  const args = [...(app.isPackaged ? [] : [app.getAppPath()]), AT_LOGIN];
  if (process.platform !== 'linux') {
    app.setLoginItemSettings({ openAtLogin: isWanted, args });
    return;
  }

  // Electron has nothing for Linux, whose desktops start what is in this folder.
  const file = join(app.getPath('appData'), 'autostart', 'skilldesk.desktop');
  const { SKILLDESK_PORT: port, APPIMAGE: program = process.execPath } = process.env;
  const command = [
    'env',
    `SKILLDESK_DATA=${dataFolder}`,
    ...(port ? [`SKILLDESK_PORT=${port}`] : []),
    program,
    ...args,
  ];
  try {
    rmSync(file, { force: true });
    if (!isWanted) return;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(
      file,
      `[Desktop Entry]\nType=Application\nName=Skilldesk\nExec=${command.map(quote).join(' ')}\n`,
    );
  } catch (error) {
    console.error(`skilldesk: ${String(error)}`);
  }
}

/** An argument is escaped once for the command line, and again as a value of the file. */
function quote(argument: string): string {
  const escaped = argument.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%');
  return `"${escaped.replaceAll('\\', '\\\\').replaceAll('\n', '\\n')}"`;
}
