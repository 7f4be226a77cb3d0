import { failure } from '#shared/platform/errors.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { explainFileError } from '../disk/file-errors.ts';
import { causeChainOf } from '../http/code-of.ts';

const CAUSES = [
  ['disk_full', /^(?:SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)$/],
  ['disk_read_only', /^(?:SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM|EROFS|EACCES|EPERM)/],
  ['database_damaged', /^SQLITE_(?:CORRUPT|NOTADB)/],
  ['disk_failed', /^(?:SQLITE_IOERR|EIO$|EFBIG$)/],
] as const;

/**
 * These codes are faults of one path and not of the whole disk. A missing file is left out, since
 * that may be a bug.
 */
const OF_A_PATH = /^E(?:NOTDIR|EXIST|ISDIR|LOOP|NAMETOOLONG|BUSY|MFILE|NFILE)$/;

/** The database cannot tell these apart, but the system does for a file or folder that it names. */
const IS_REFUSED = /^E(?:ROFS|ACCES|PERM)$/;

/**
 * Returns an error that a user can act on: one of ours, or one that the disk or a damaged file
 * caused.
 */
export function asFailure(error: unknown): AppError | undefined {
  if (error instanceof AppError) return error;
  const codes = causeChainOf(error).map((link) => String((link as NodeJS.ErrnoException).code));
  const refusal = IS_REFUSED.test(codes[0] ?? '') && explainFileError(error);
  if (refusal) return refusal;
  const [code] = CAUSES.find(([, pattern]) => codes.some((one) => pattern.test(one))) ?? [];
  if (code) return failure(code);
  return OF_A_PATH.test(codes[0] ?? '') ? explainFileError(error) : undefined;
}
