import { explainFaults } from '#core/installs/swap.ts';
import type { Site } from './lock.ts';
import { isDone, planSteps, type Step } from './plan.ts';

/** Each folder that the lock file names, or that an earlier one left behind. It changes nothing. */
export function describeInstalls(site: Site) {
  return explainFaults(() => planSteps(site, site.lock)).map((step) => {
    const { version = 0, digest = '' } = step.entry ?? step.standing.receipt ?? {};
    const pinned = step.entry?.pinned ?? false;
    return {
      name: step.name,
      version,
      digest,
      pinned,
      path: step.standing.path,
      state: stateOf(step),
    };
  });
}

function stateOf(step: Step) {
  const { entry, standing } = step;
  if (!entry) return 'extra';
  if (isDone(step)) return 'installed';
  if (standing.fingerprint === null) return 'missing';
  return standing.isUnedited ? 'other-version' : 'edited';
}
