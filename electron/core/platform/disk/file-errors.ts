import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readFileSync,
  readlinkSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { failure } from '#shared/platform/errors.ts';
import type { AppError } from '#shared/platform/errors/app-error.ts';
import { LIMITS } from '#shared/platform/limits.ts';

const CAUSES = {
  ENOENT: 'path_missing',
  EACCES: 'path_denied',
  EPERM: 'path_not_permitted',
  EROFS: 'path_on_read_only_disk',
  ENOSPC: 'path_on_full_disk',
  EDQUOT: 'path_over_quota',
  EFBIG: 'path_too_large',
  ENAMETOOLONG: 'path_too_long',
  EBUSY: 'path_busy',
  ETXTBSY: 'path_busy',
  EXDEV: 'path_on_other_disk',
  EISDIR: 'path_is_folder',
  ENOTDIR: 'path_not_folder',
  ELOOP: 'path_link_loop',
  EEXIST: 'path_taken',
  ENOTEMPTY: 'path_taken',
  EMFILE: 'path_too_many_open',
  ENFILE: 'path_too_many_open',
  EIO: 'path_disk_failed',
  ESTALE: 'path_disk_failed',
} as const;

/** With these codes, the fault often lies in a folder above the path that the system names. */
const ON_THE_WAY = ['ENOENT', 'ENOTDIR', 'EEXIST', 'ELOOP'];
/** The installer's hidden folder is gone by the time that the user looks. */
const STAGING = /[/\\]\.skilldesk-\d+-\w+(?:[/\\]old\b|.*)/;

/**
 * Turns what the file system threw into an error that names the path and the cause, and gives
 * undefined for any other error. `subject` is what was being worked on, since a failed read or
 * write names no path.
 */
export function explainFileError(error: unknown, subject?: string): AppError | undefined {
  if (!(error instanceof Error)) return undefined;
  const { syscall, code = '', path: named = subject, dest } = error as FileError;
  if (!syscall || /^(?:spawn|connect|listen)/.test(syscall)) return undefined;
  if (named === undefined) {
    return code === 'ENOSPC' || code === 'EDQUOT' ? failure('disk_full') : undefined;
  }

  const paths = [named, dest ?? named].map((one) => one.replace(STAGING, ''));
  const wantsFolder = code === 'ENOTDIR' || syscall === 'mkdir';
  for (const one of ON_THE_WAY.includes(code) ? paths : []) {
    const obstacle = findObstacle(resolve(one), wantsFolder);
    if (obstacle) return obstacle;
  }
  const [given = named] = paths;
  // A recursive `mkdir` reports a read-only disk as a missing folder.
  const refusal = code === 'ENOENT' && syscall === 'mkdir' && refusalOf(nearestExisting(given));
  if (refusal) return refusal;
  const path = code === 'EACCES' ? nearestExisting(given) : given;
  return code in CAUSES
    ? failure(CAUSES[code as keyof typeof CAUSES], { path })
    : failure('path_failed', { path, code });
}

type FileError = NodeJS.ErrnoException & { dest?: string };

/** Finds the first link or file, from the root down, that keeps a path from being followed. */
function findObstacle(path: string, wantsFolder: boolean): AppError | undefined {
  const above = dirname(path) === path ? undefined : findObstacle(dirname(path), true);
  if (above) return above;
  try {
    if (statSync(path).isDirectory() || !wantsFolder) return undefined;
    const target = textLinkTargetOf(path);
    return target
      ? failure('path_link_as_text', { path, target })
      : failure('path_not_folder', { path });
  } catch (error) {
    const { code } = error as FileError;
    if (code === 'ELOOP') return failure('path_link_loop', { path });
    const isLink =
      code === 'ENOENT' && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
    return isLink ? failure('path_link_dangling', { path, target: readlinkSync(path) }) : undefined;
  }
}

/** Where git may not make links, it writes each as a file that holds the link's target alone. */
export function textLinkTargetOf(path: string): string | undefined {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > LIMITS.pathBytes) return undefined;
  const text = readFileSync(path, 'utf8').trimEnd();
  if (!/^\P{Cc}+$/u.test(text)) return undefined;
  const isPath = /^\.\.?[/\\]|^[\w./-]*\/[\w./-]+$/.test(text);
  return isPath || existsSync(resolve(dirname(path), text)) ? text : undefined;
}

function refusalOf(folder: string): AppError | undefined {
  try {
    accessSync(folder, constants.W_OK);
    return undefined;
  } catch (error) {
    return explainFileError(error);
  }
}

/** A file that may not be made, or not be reached, is refused by a folder above it. */
function nearestExisting(path: string): string {
  return existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));
}

/** Turns the system's refusal into a message that names the path and the cause. */
export function explainFaults<Result>(work: () => Result, subject?: string): Result {
  try {
    return work();
  } catch (error) {
    throw explainFileError(error, subject) ?? error;
  }
}
