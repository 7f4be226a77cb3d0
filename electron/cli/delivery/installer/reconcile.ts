import { rootsOf } from '#core/delivery/installer/home.ts';
import { assertUnguarded } from '#core/delivery/installer/install-state.ts';
import { readReceipt, setReceipt } from '#core/delivery/installer/receipts.ts';
import { recover } from '#core/delivery/installer/staging-dir.ts';
import { applyChanges } from '#core/delivery/installer/swap.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { settleConflicts } from './conflicts.ts';
import { doneByHandover, handOver, isSpareLink } from './handover.ts';
import { rememberEntries } from './kept-entries.ts';
import { entryOf, lockSchema, saveLock, type Lock, type Site } from './lock-file.ts';
import { assertMutexHeld } from './mutex.ts';
import { doneOf, printChanges, type Done } from './outcome.ts';
import { isDone, planSteps, receiptAsFound, type Step } from './plan.ts';
import { download, report } from './registry.ts';

export interface Flags {
  global?: boolean;
  force?: boolean;
  json?: boolean;
  server?: string;
}

interface Goal {
  lock: Lock;
  /** The skills to touch, if not all. */
  only?: string[];
  /** The folders not to touch even so. */
  leaves?: (step: Step) => boolean;
  /** Only some agents give the skills up, so links from the others' folders go on working. */
  sparesOthers?: boolean;
}

/** Makes the folders and the lock file what `goal` says, or changes nothing. Removing needs no `remote`. */
export async function reconcile(
  site: Site,
  remote: Remote | undefined,
  goal: Goal,
  flags: Flags,
): Promise<Done[]> {
  const { home, scope } = site;
  // Its names come from the registry, and are about to become paths.
  const lock = lockSchema.parse(JSON.parse(JSON.stringify(goal.lock)));
  const steps = explainFaults(() => {
    recover(home, rootsOf(home, scope));
    return planSteps(site, lock, goal.only);
  });
  const open = steps.filter((step) => !isDone(step) && !goal.leaves?.(step));
  for (const { standing } of open) assertUnguarded(standing);

  const wanted = new Map(
    open.flatMap(({ name, entry }) => (entry ? [[name, entry] as const] : [])),
  );
  const files = remote ? await download(remote, wanted) : undefined;
  const changes = open.map(({ name, entry, standing }) => {
    const content = entry && {
      version: entry.version,
      digest: entry.digest,
      files: files?.get(name) ?? [],
    };
    return {
      name,
      standing,
      next: content && { ...content, name, scope, by: 'command' as const },
    };
  });
  settleConflicts(
    site,
    changes.filter((change) => !isSpareLink(change, steps)),
    flags.force,
  );
  const untouched = steps.filter((step) => !open.includes(step));
  const handovers = explainFaults(() =>
    handOver(site, changes, untouched, (name) => goal.sparesOthers ?? !!entryOf(lock, name)),
  );

  assertMutexHeld(home);
  const kept = explainFaults(() => {
    const copies = applyChanges(home, [...changes, ...handovers]);
    for (const step of steps.filter(isDone)) recordAsFound(site, step);
    rememberEntries(site, copies);
    saveLock(site, lock);
    return copies;
  });
  if (remote) await report(remote, { ...site, lock });

  const done = [
    ...changes.map((change) => doneOf(change, kept)),
    ...handovers.flatMap((handover) => doneByHandover(handover, kept)),
  ];
  if (!flags.json) printChanges(site, done);
  return done;
}

function recordAsFound({ home, scope }: Site, step: Step): void {
  const { name, entry, standing } = step;
  if (!entry || standing.isLink || step.isBorrowed) return;
  const stored = readReceipt(home, standing.path);
  if (stored?.digest === entry.digest && stored.by === 'command') return;
  setReceipt(home, standing.path, receiptAsFound(scope, name, entry, standing));
}
