import { dialog } from 'electron';
import { restoreOffline } from '#core/app/backups/restore.ts';
import { dataFolderPaths } from '#core/platform/data-folder/paths.ts';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import { StartError, type StartErrorCode } from '#core/platform/start-error.ts';
import { startServer, type RunningServer } from '#server/app/start.ts';
import { builtFiles, portFrom, readAdminToken } from '#server/platform/configuration.ts';
import type { Language } from '#shared/platform/desktop-bridge.ts';
import { damageInChinese } from '#shared/app/backups/damage.zh.ts';
import { fillTemplate } from '#shared/platform/template.ts';
import { systemProxy } from './system-proxy.ts';
import { WORDS } from './words.ts';

const ANY_PORT = 0;
const REMEDIES: Partial<Record<StartErrorCode, 'anyPort' | 'restore'>> = {
  port_taken: 'anyPort',
  database_damaged: 'restore',
  database_missing: 'restore',
};

/** Starts the server. When it cannot, a dialog says why; undefined means that the user chose to quit. */
export async function startOrExplain(
  folder: string,
  language: Language,
  port?: number,
): Promise<RunningServer | undefined> {
  try {
    const settings = { folder, port: port ?? portFrom(), adminToken: readAdminToken() };
    return await startServer({
      ...settings,
      ...builtFiles(),
      holder: 'Skilldesk',
      outgoing: { systemProxy },
    });
  } catch (error) {
    const choice = await explain(error, language);
    if (choice === 'quit') return undefined;
    if (choice === 'restore') await restoreChosen(folder, language);
    return startOrExplain(folder, language, choice === 'anyPort' ? ANY_PORT : port);
  }
}

/** Offers a restore here, since Settings cannot be reached while the database does not open. */
async function restoreChosen(folder: string, language: Language): Promise<void> {
  const { filePaths } = await dialog.showOpenDialog({
    defaultPath: dataFolderPaths(folder).backups,
    properties: ['openFile'],
  });
  const [path] = filePaths;
  try {
    if (path) {
      restoreOffline(path, { folder, migrationsFolder: builtFiles().migrationsFolder });
    }
  } catch (error) {
    const known = asFailure(error);
    const translation = known && WORDS[language].storageErrors?.[known.code];
    const detail = translation
      ? fillTemplate(translation, { ...known.details, ...damageInChinese(known.details) })
      : (known?.message ?? String(error));
    await dialog.showMessageBox({
      type: 'error',
      title: 'Skilldesk',
      message: WORDS[language].notRestored,
      detail,
    });
  }
}

async function explain(error: unknown, language: Language) {
  const words = WORDS[language];
  const known = error instanceof StartError ? error : undefined;
  const translation = known && words.startErrors?.[known.code];
  const cause = translation
    ? fillTemplate(translation, known.values)
    : (known?.message ?? String(error));
  console.error(`skilldesk: ${cause}`);

  const portTaken = known?.code === 'port_taken';
  const remedy = known && REMEDIES[known.code];
  const choices = ['retry' as const, ...(remedy ? [remedy] : []), 'quit' as const];
  const { response } = await dialog.showMessageBox({
    type: 'error',
    title: 'Skilldesk',
    message: words.cannotStart,
    detail: portTaken ? `${cause}\n\n${words.anyPortNote}` : cause,
    buttons: choices.map((choice) => words[choice]),
    cancelId: choices.length - 1,
    noLink: true,
  });
  return choices[response] ?? 'quit';
}
