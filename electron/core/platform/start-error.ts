import { fillTemplate, type TemplateValues } from '#shared/platform/template.ts';
import { asFailure } from './database/storage-failure.ts';
import { explainFileError } from './disk/file-errors.ts';

const MESSAGES = {
  folder_in_use: 'The data folder {folder} is in use by {holder}. Use that one, or stop it first.',
  folder_unusable: 'The data folder {folder} cannot be opened: {cause}',
  folder_read_only:
    'The data folder {folder} is read-only, and has not been touched. Check its permissions, and how its disk is mounted.',
  folder_denied:
    'This user has no permission to use the data folder {folder}. Check its owner and permissions.',
  disk_full: 'The disk of the data folder {folder} is full. Nothing was changed. Free some space.',
  database_damaged:
    'The database in {folder} is damaged, and has not been touched. Restore a backup, as with "skilldesk restore". "skilldesk verify" says what is damaged.',
  database_missing:
    '{file} is missing from a data folder that was in use. Put it back, or restore a backup, as with "skilldesk restore". To start afresh, move the folder away.',
  database_newer:
    '{file} was written by a newer Skilldesk and has not been touched. Update Skilldesk to open it.',
  upgrade_failed: '{file} could not be upgraded and is as it was: {cause}',
  port_taken:
    'Another program is using port {port}. Stop it, or choose another port with SKILLDESK_PORT.',
  port_unusable: 'Port {port} cannot be used: {cause}',
  port_invalid: 'The port must be a whole number from 0 to 65535, not "{port}".',
  sharing_failed: 'Skilldesk cannot be shared. {cause}',
  admin_token_short: 'SKILLDESK_ADMIN_TOKEN must have {length} characters or more.',
};

export type StartErrorCode = keyof typeof MESSAGES;

/** Why Skilldesk cannot start, in words for a terminal or a dialog. */
export class StartError extends Error {
  readonly code: StartErrorCode;
  readonly values: TemplateValues;

  constructor(code: StartErrorCode, values: TemplateValues) {
    super(fillTemplate(MESSAGES[code], values));
    this.code = code;
    this.values = values;
  }
}

const STORAGE_CAUSES: Partial<Record<string, StartErrorCode>> = {
  disk_read_only: 'folder_read_only',
  path_on_read_only_disk: 'folder_read_only',
  path_denied: 'folder_denied',
  path_not_permitted: 'folder_denied',
  disk_full: 'disk_full',
  database_damaged: 'database_damaged',
};

/** Explains why a data folder could not be opened. */
export function asStartError(error: unknown, folder: string): StartError {
  if (error instanceof StartError) return error;
  const code = STORAGE_CAUSES[asFailure(error)?.code ?? ''] ?? 'folder_unusable';
  return new StartError(code, { folder, cause: explainFileError(error)?.message ?? String(error) });
}
