import { rootsOf } from '#core/delivery/installer/home.ts';
import { assertUnguarded } from '#core/delivery/installer/install-state.ts';
import { readReceipt, setReceipt } from '#core/delivery/installer/receipts.ts';
import { recoverStagingDirs } from '#core/delivery/installer/staging-dir.ts';
import { applyChanges } from '#core/delivery/installer/swap.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { acceptApprovedEdits } from './approved-edits.ts';
import { assertNoConflicts } from './conflicts.ts';
import { handOver, handoverResults, isSpareLink } from './handover.ts';
import { rememberEntries } from './kept-entries.ts';
import { entryOf, lockSchema, saveLock, type InstallContext, type Lock } from './lock-file.ts';
import { assertMutexHeld } from './mutex.ts';
import { folderResultOf, printChanges, type FolderResult } from './outcome.ts';
import { isDone, planSteps, receiptAsFound, type Step } from './plan.ts';
import { download, report } from './registry.ts';

export interface Flags {
  global?: boolean;
  force?: boolean;
  yes?: boolean;
  json?: boolean;
  server?: string;
}

interface Goal {
  lock: Lock;
  /** The names of the skills to change. All are changed by default. */
  only?: string[];
  /** The folders to leave alone, even if their skills are changed. */
  leaves?: (step: Step) => boolean;
  /** Only some agents give the skills up, so links from the others' folders go on working. */
  sparesOthers?: boolean;
}

/** Makes the folders and the lock file what `goal` says, or changes nothing. Removing needs no `remote`. */
export async function reconcile(
  context: InstallContext,
  remote: Remote | undefined,
  goal: Goal,
  flags: Flags,
): Promise<FolderResult[]> {
  const { home, scope } = context;
  // The lock is validated, since its names come from the registry and are about to become paths.
  const lock = lockSchema.parse(JSON.parse(JSON.stringify(goal.lock)));
  const steps = explainFaults(() => {
    recoverStagingDirs(home, rootsOf(home, scope));
    return planSteps(context, lock, goal.only);
  });
  const open = steps.filter((step) => !isDone(step) && !goal.leaves?.(step));
  const ofPlugins = steps.filter(({ entry, onDisk }) => entry && onDisk.guard === 'plugin');
  for (const { onDisk } of [...open, ...ofPlugins]) assertUnguarded(onDisk);
  if (remote) await acceptApprovedEdits(remote, open);

  const wanted = new Map(
    open.flatMap(({ name, entry }) => (entry ? [[name, entry] as const] : [])),
  );
  const files = remote ? await download(remote, wanted) : undefined;
  const changes = open.map(({ name, entry, onDisk }) => {
    const content = entry && {
      version: entry.version,
      digest: entry.digest,
      files: files?.get(name) ?? [],
    };
    return {
      name,
      onDisk,
      next: content && { ...content, name, scope, by: 'command' as const },
    };
  });
  assertNoConflicts(
    context,
    changes.filter((change) => !isSpareLink(change, steps)),
    flags.force,
  );
  const untouched = steps.filter((step) => !open.includes(step));
  const handovers = explainFaults(() =>
    handOver(context, changes, untouched, (name) => goal.sparesOthers ?? !!entryOf(lock, name)),
  );

  assertMutexHeld(home);
  const kept = explainFaults(() => {
    const copies = applyChanges(home, [...changes, ...handovers]);
    for (const step of steps.filter(isDone)) recordAsFound(context, step);
    rememberEntries(context, copies);
    saveLock(context, lock);
    return copies;
  });
  if (remote) await report(remote, { ...context, lock });

  const done = [
    ...changes.map((change) => folderResultOf(change, kept)),
    ...handovers.flatMap((handover) => handoverResults(handover, kept)),
  ];
  if (!flags.json) printChanges(context, done);
  return done;
}

function recordAsFound({ home, scope }: InstallContext, step: Step): void {
  const { name, entry, onDisk } = step;
  if (!entry || onDisk.isLink || step.isBorrowed) return;
  const stored = readReceipt(home, onDisk.path);
  if (stored?.digest === entry.digest && stored.by === 'command') return;
  setReceipt(home, onDisk.path, receiptAsFound(scope, name, entry, onDisk));
}
