import { isDeepStrictEqual } from 'node:util';
import { relative } from 'node:path';
import { rootsOf, shortPathOf } from '#core/installs/home.ts';
import { readReceipt, setReceipt } from '#core/installs/receipts.ts';
import { assertUnguarded, needsConsent } from '#core/installs/standing.ts';
import { applyChanges, explainFaults } from '#core/installs/swap.ts';
import { recover } from '#core/installs/workshop.ts';
import type { Recall } from '#shared/distribution/schemas.ts';
import type { Remote } from '../client/call.ts';
import { Failure } from '../client/failure.ts';
import { color, plain, print, printJson, say } from '../client/output.ts';
import { differenceOf } from './difference.ts';
import { lockSchema, writeLock, type Lock, type Site } from './lock.ts';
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
  recalls?: Recall[];
}

export function placeOf({ home, scope }: Site, path: string): string {
  return scope ? relative(scope, path) : shortPathOf(home, path);
}

/** Makes the folders and the lock file what `goal` says, or changes nothing. Removing needs no `remote`. */
export async function reconcile(site: Site, remote: Remote | undefined, goal: Goal, flags: Flags) {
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
  const changes = open.map(({ name, entry, standing }) => ({
    name,
    standing,
    next: entry && {
      name,
      scope,
      by: 'command' as const,
      version: entry.version,
      digest: entry.digest,
      files: files?.get(name) ?? [],
    },
    isRecall: goal.recalls?.some(({ digest }) => digest === standing.receipt?.digest),
  }));

  const contested = changes.filter(({ standing }) => needsConsent(standing));
  for (const { standing, next } of contested) {
    const state = standing.isLink
      ? 'is a link'
      : standing.receipt
        ? 'was edited'
        : 'was not installed by Skilldesk';
    say(`${placeOf(site, standing.path)} ${state}. What would change:`);
    for (const line of differenceOf(standing.files, next?.files ?? [])) console.error(line);
  }
  // A recalled version must go, edited or not. Its copy is kept.
  if (!flags.force && contested.some(({ isRecall }) => !isRecall)) {
    const advice =
      'Submit your edits with "skilldesk push FOLDER", or give --force, which keeps a copy.';
    throw new Failure('invalid', 'local_edits', `Nothing was changed. ${advice}`);
  }

  const kept = applyChanges(home, changes);
  explainFaults(() => {
    for (const step of steps.filter(isDone)) recordAsFound(site, step);
    if (!isDeepStrictEqual(lock, site.lock)) writeLock(site.file, lock);
  });
  if (remote) await report(remote, { ...site, lock });

  const done = open.map(({ name, entry, standing: { path, receipt } }) => ({
    name,
    path,
    version: entry?.version ?? null,
    previousVersion: receipt?.version ?? null,
    keptId: kept.find((copy) => copy.path === path)?.id ?? null,
  }));
  if (flags.json) printJson({ changes: done });
  else printChanges(site, done);
}

function recordAsFound({ home, scope }: Site, { name, entry, standing }: Step): void {
  if (!entry || standing.isLink) return;
  const stored = readReceipt(home, standing.path);
  if (stored?.digest === entry.digest && stored.by === 'command') return;
  setReceipt(home, standing.path, receiptAsFound(scope, name, entry, standing));
}

interface Done {
  name: string;
  path: string;
  version: number | null;
  previousVersion: number | null;
  keptId: string | null;
}

function printChanges(site: Site, changes: Done[]): void {
  if (changes.length === 0) print('Nothing to change.');
  for (const { name, path, version, previousVersion: previous, keptId } of changes) {
    const from = previous && previous !== version ? `v${previous} → ` : '';
    const [mark, what] = version ? [color.green('✓'), `${from}v${version}`] : ['-', 'removed'];
    const undo = keptId ? `  (undo: skilldesk kept restore ${keptId})` : '';
    print(`${mark} ${color.bold(name)}  ${what}  ${color.dim(plain(placeOf(site, path)) + undo)}`);
  }
}
