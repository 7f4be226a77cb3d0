import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { AppError, failure } from '#shared/errors/app-error.ts';
import type { Kept } from '#shared/installs/kept.ts';
import { renameWithRetries } from '../disk/rename.ts';
import type { LoadedFile } from '../files/content.ts';
import type { Home } from './home.ts';
import { copyWhole, discardKept, keep, keptContentOf, keptReceiptOf } from './kept.ts';
import { entriesOf, fingerprintOf } from './read-folder.ts';
import { executablesOf, readReceipt, setReceipt, type Receipt } from './receipts.ts';
import { assertUnguarded, needsConsent, type Standing } from './standing.ts';
import { closeWorkshop, openWorkshop } from './workshop.ts';

export type Install = Pick<Receipt, 'name' | 'version' | 'digest' | 'scope' | 'by'> & {
  files: LoadedFile[];
};

export interface Change {
  standing: Standing;
  /** What goes there. Without it, what is there is removed. */
  next?: Install | { keptId: string };
  isRecall?: boolean;
}

/**
 * Makes all the changes, or none. Everything is staged first, and then swapped in by renaming, so a
 * folder is never half written. Resolves to the copies that were kept.
 */
export function applyChanges(home: Home, changes: Change[]): Kept[] {
  for (const { standing } of changes) {
    assertUnguarded(standing);
    assertWritable(standing.path);
  }
  const workshops = new Map<string, string>();
  const inWorkshop = (part: string, { standing: { path } }: Change) => {
    const workshop = workshops.get(dirname(path)) ?? openWorkshop(dirname(path));
    workshops.set(dirname(path), workshop);
    return join(workshop, part, basename(path));
  };

  return explainFaults(() => {
    try {
      for (const change of changes) stage(home, change, inWorkshop('new', change));
      allOrNone((onFailure) => {
        for (const change of changes) swap(home, change, inWorkshop, onFailure);
      });
      return changes.flatMap((change) => settle(home, change, inWorkshop) ?? []);
    } finally {
      for (const workshop of workshops.values()) closeWorkshop(home, workshop);
    }
  });
}

type Locate = (part: 'new' | 'old' | 'gone', change: Change) => string;
type OnFailure = (undo: () => void) => void;

function stage(home: Home, { next }: Change, folder: string): void {
  if (next && 'keptId' in next) copyWhole(keptContentOf(home, next.keptId), folder);
  for (const { path, bytes, executable } of next && 'files' in next ? next.files : []) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes, { mode: executable ? 0o755 : 0o644, flag: 'wx' });
  }
}

function swap(home: Home, change: Change, locate: Locate, onFailure: OnFailure): void {
  const { standing, next } = change;
  const { path, fingerprint, receipt } = standing;
  const move = (from: string, to: string) => {
    renameWithRetries(from, to);
    onFailure(() => renameWithRetries(to, from));
  };

  if (fingerprint !== null) move(path, locate('old', change));
  // Looked at again once it is out of every editor's reach.
  const found = fingerprintOf(
    fingerprint === null ? path : locate('old', change),
    receipt?.executables,
  );
  if (found !== fingerprint) throw failure('install_changed_meanwhile', { path });

  if (!next) return;
  const earlier = readReceipt(home, path);
  setReceipt(
    home,
    path,
    'files' in next ? receiptFor(next, standing) : keptReceiptOf(home, next.keptId),
  );
  onFailure(() => setReceipt(home, path, earlier));
  move(locate('new', change), path);
}

function receiptFor({ files, ...facts }: Install, standing: Standing): Receipt {
  const previous = needsConsent(standing) ? undefined : standing.receipt;
  return {
    ...facts,
    folder: standing.path,
    executables: executablesOf(files),
    written: true,
    previous: previous && {
      version: previous.version,
      digest: previous.digest,
      executables: previous.executables,
    },
  };
}

/** Only a version that Skilldesk wrote, and has now put another in place of, is not kept. */
function settle(home: Home, change: Change, locate: Locate): Kept | undefined {
  const { standing, next, isRecall } = change;
  const { path, fingerprint, receipt } = standing;
  if (!next) setReceipt(home, path, undefined);
  if (next && 'keptId' in next) discardKept(home, next.keptId);
  if (fingerprint === null) return undefined;

  const old = locate('old', change);
  const isSpare = next !== undefined && !needsConsent(standing) && receipt?.written;
  const reason = isRecall ? 'recalled' : next ? 'replaced' : 'removed';
  const kept = isSpare
    ? undefined
    : keep(home, old, { path, reason }, standing.isLink ? undefined : receipt);
  if (lstatSync(old, { throwIfNoEntry: false })) renameWithRetries(old, locate('gone', change));
  return kept;
}

function allOrNone(work: (onFailure: OnFailure) => void): void {
  const undos: (() => void)[] = [];
  try {
    work((undo) => undos.unshift(undo));
  } catch (error) {
    for (const undo of undos) undo();
    throw error;
  }
}

/** Asked of the mode, which says what the user wants even where their rights would let it pass. */
function assertWritable(path: string): void {
  const isFolder = lstatSync(path, { throwIfNoEntry: false })?.isDirectory();
  for (const place of [dirname(path), path, ...(isFolder ? foldersIn(path) : [])]) {
    const mode = lstatSync(place, { throwIfNoEntry: false })?.mode ?? 0o200;
    if ((mode & 0o200) === 0) throw failure('install_read_only', { path: place });
  }
}

function foldersIn(folder: string): string[] {
  return entriesOf(folder)
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => [join(folder, name), ...foldersIn(join(folder, name))]);
}

/** Turns the system's refusal into a message that names the path. */
export function explainFaults<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { syscall, code = '', path = '' } = error as NodeJS.ErrnoException;
    if (error instanceof AppError || !syscall) throw error;
    throw failure('install_failed', { path: path.replace(/[/\\]\.skilldesk-\d+-.*/, ''), code });
  }
}
