import { lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { findHome } from '#core/delivery/installer/home.ts';
import { keptContentOf } from '#core/delivery/installer/kept.ts';
import type { Change, Install } from '#core/delivery/installer/swap.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import { EXIT } from '../../platform/failure.ts';
import { color, plain, print, printJson, say } from '../../platform/output.ts';
import type { PluginResult } from '../plugins/results.ts';
import { entryOf, placeOf, readLock, type Entry, type InstallContext } from './lock-file.ts';

const MAX_NAMED = 5;

/** What a command did to one folder. */
export interface FolderResult {
  name: string;
  path: string;
  version: number | null;
  previousVersion: number | null;
  recalled: boolean;
  keptId: string | null;
  /** The local files, such as `.env`, that went into the kept copy. */
  keptLocal?: string[];
}

/** What a command did, and what it could not do and went on without. */
export interface Outcome {
  changes: (FolderResult | PluginResult)[];
  failures: { code: string; message: string }[];
}

export function folderResultOf(
  change: Change & { name: string; next?: Install },
  kept: Kept[],
): FolderResult {
  const { name, next, isRecall = false, onDisk } = change;
  const keptId = kept.find((copy) => copy.path === onDisk.path)?.id ?? null;
  const local = keptId && !onDisk.isLink ? onDisk.local.filter((path) => isKept(keptId, path)) : [];
  return {
    name,
    path: onDisk.path,
    version: next?.version ?? null,
    previousVersion: onDisk.receipt?.version ?? null,
    recalled: isRecall,
    keptId,
    keptLocal: local.length > 0 ? local : undefined,
  };
}

/** A folder whose files were carried over one by one stays behind empty. */
function isKept(id: string, path: string): boolean {
  const inKept = join(keptContentOf(findHome(), id), path);
  const stats = lstatSync(inKept, { throwIfNoEntry: false });
  return stats !== undefined && (!stats.isDirectory() || readdirSync(inKept).length > 0);
}

export function reportedFailure(code: string, message: string) {
  say(`skilldesk: ${message}`);
  return { code, message };
}

/**
 * Ends a command whose changes to folders and failures were already printed as they happened.
 * `before` has the lock as the command found it.
 */
export function finish(
  before: InstallContext,
  { changes, failures: [error] }: Outcome,
  asJson: boolean | undefined,
): void {
  if (error) process.exitCode = EXIT.invalid;
  if (asJson) {
    printJson({ changes, error });
    return;
  }
  const lines = lockChangesSince(before, changes);
  for (const line of lines) print(line);
  if (changes.length + lines.length === 0 && !error) print('Nothing to change.');
}

/** Describes what changed in the lock file alone, such as the version of an edit that was approved. */
function lockChangesSince(
  { file, lock: earlier }: InstallContext,
  told: Outcome['changes'],
): string[] {
  const [lock, where] = [readLock(file), color.dim('in the lock file only')];
  const lines = Object.keys({ ...earlier.skills, ...lock.skills }).flatMap((name) => {
    const [old, entry] = [entryOf(earlier, name), entryOf(lock, name)];
    if (isDeepStrictEqual(old, entry) || told.some((change) => change.name === name)) return [];
    if (!entry) return `- ${color.bold(name)}  removed  ${where}`;
    return `${color.green('✓')} ${color.bold(name)}  ${describeEntry(entry, old)}  ${where}`;
  });
  const isSilent =
    lines.length + told.length === 0 && !isDeepStrictEqual(earlier.starter, lock.starter);
  return isSilent
    ? [`The lock file ${lock.starter ? 'follows' : 'no longer follows'} the starter set.`]
    : lines;
}

function describeEntry({ version, pinned, agents }: Entry, old: Entry | undefined): string {
  const parts = [
    old && old.version !== version ? `v${old.version} → v${version}` : `v${version}`,
    pinned !== old?.pinned && (pinned ? 'pinned' : 'no longer pinned'),
    !isDeepStrictEqual(agents, old?.agents) && `now for ${agents.join(', ')}`,
  ];
  return parts.filter(Boolean).join(', ');
}

export function printChanges(context: InstallContext, changes: FolderResult[]): void {
  for (const {
    name,
    path,
    version,
    previousVersion: previous,
    recalled,
    keptId,
    keptLocal,
  } of changes) {
    const from = previous && previous !== version ? `v${previous} → ` : '';
    const gone = recalled ? 'quarantined' : 'removed';
    const [mark, what] = version ? [color.green('✓'), `${from}v${version}`] : ['-', gone];
    const kept = keptId ? `  (to get it back: skilldesk kept restore ${keptId})` : '';
    print(
      `${mark} ${color.bold(name)}  ${what}  ${color.dim(plain(placeOf(context, path)) + kept)}`,
    );
    if (keptLocal) print(`  The kept copy has your ${plain(namesOf(keptLocal))}.`);
  }
}

export function namesOf(paths: string[]): string {
  const rest = paths.length - MAX_NAMED;
  return paths.slice(0, MAX_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}
