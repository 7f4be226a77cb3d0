import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import { StartError } from '#core/platform/start-error.ts';
import { DEFAULT_PORT } from '#shared/platform/defaults.ts';

const MIN_ADMIN_TOKEN_LENGTH = 32;

/** Where the program's own parts are. */
export interface ProgramFiles {
  migrationsFolder: string;
  workerFile: string;
  rendererFolder: string;
  clientFolder: string;
}

export function dataFolderFrom(flag?: string): string {
  return resolve(
    flag ?? (process.env.SKILLDESK_DATA || envPaths('skilldesk', { suffix: '' }).data),
  );
}

export function portFrom(flag?: string): number {
  const port = flag ?? (process.env.SKILLDESK_PORT || String(DEFAULT_PORT));
  if (!/^\d{1,5}$/.test(port) || Number(port) > 65_535) {
    throw new StartError('port_invalid', { port });
  }
  return Number(port);
}

export function readAdminToken(): string | undefined {
  const token = process.env.SKILLDESK_ADMIN_TOKEN?.trim() || undefined;
  if (token && token.length < MIN_ADMIN_TOKEN_LENGTH) {
    throw new StartError('admin_token_short', { length: MIN_ADMIN_TOKEN_LENGTH });
  }
  return token;
}

/** Finds the program's files from out/main, where the build puts every module. */
export function builtFiles(): ProgramFiles {
  const find = (path: string) => fileURLToPath(new URL(path, import.meta.url));
  return {
    migrationsFolder: find('../../migrations'),
    workerFile: find('worker.cjs'),
    rendererFolder: find('../renderer'),
    clientFolder: find('../client'),
  };
}
