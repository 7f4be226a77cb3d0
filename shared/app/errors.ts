import { failure as earlier } from '#shared/trials/errors.ts';

/** This domain's failures: each stable code, with its HTTP status and English message. */
export const ERRORS = {
  backup_folder_missing: [409, 'There is no folder {path}. Connect its disk, or choose another.'],
  backup_overdue: [
    503,
    'The scheduled backup is overdue. Check that the disk has room, and look in the log.',
  ],
  backup_exists: [409, '{path} exists, and is not written over. Choose another name.'],
} as const;

/** Makes one of these failures, or one of an earlier domain's. */
export const failure = earlier.with(ERRORS);
