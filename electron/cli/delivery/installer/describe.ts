import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Recall } from '#shared/delivery/channels/schemas.ts';
import type { Site } from './lock-file.ts';
import { isDone, planSteps, type Step } from './plan.ts';
import { inspectCopy, recallOf, suspectCopiesIn } from './recalls.ts';

export type DescribedInstall = ReturnType<typeof describe>;

/**
 * Each folder that the lock file names or that an earlier one left behind, and each of the app's that
 * is recalled. It changes nothing.
 */
export function describeInstalls(site: Site, recalls: Recall[]): DescribedInstall[] {
  const recalled = describeRecalled(site, recalls);
  const others = explainFaults(() => planSteps(site, site.lock))
    .filter(({ standing }) => !recalled.some(({ path }) => path === standing.path))
    .map((step) => describe(step, stateOf(step), recallOf(recalls, step.entry)));
  return [...recalled, ...others];
}

/** The folders that hold a recalled version, edited or not, whoever installed them. */
export function describeRecalled(site: Site, recalls: Recall[]): DescribedInstall[] {
  return suspectCopiesIn(site, recalls).flatMap((copy) => {
    const { standing, recall } = inspectCopy(site, copy, recalls);
    const step = { ...copy, standing };
    const isApps = !copy.entry && copy.receipt?.by === 'app';
    const state = isApps ? (standing.isUnedited ? 'installed' : 'edited') : stateOf(step);
    return recall ? describe(step, state, recall) : [];
  });
}

function describe({ name, entry, standing }: Step, state: string, recall: Recall | undefined) {
  const { version = 0, digest = '' } = recall ?? entry ?? standing.receipt ?? {};
  const [pinned, recallReason] = [entry?.pinned ?? false, recall?.reason ?? null];
  const recalled = recall !== undefined;
  return { name, version, digest, pinned, path: standing.path, state, recalled, recallReason };
}

function stateOf(step: Step) {
  const { entry, standing } = step;
  if (!entry) return 'extra';
  if (isDone(step)) return 'installed';
  if (standing.fingerprint === null) return 'missing';
  return standing.isUnedited ? 'other-version' : 'edited';
}
