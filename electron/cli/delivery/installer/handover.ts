import { listLinks, mendLinks } from '#core/delivery/installer/links.ts';
import type { Change } from '#core/delivery/installer/swap.ts';
import type { Kept } from '#shared/delivery/installer/kept.ts';
import type { Site } from './lock-file.ts';
import { doneOf, type Done } from './outcome.ts';
import type { Step } from './plan.ts';

type NamedChange = Change & { name: string };

/**
 * What else must change when folders go that other agents load a skill from, directly or by a link.
 * It copies what is on disk, since `remove` works without the registry.
 */
export function handOver(
  { home, scope }: Site,
  changes: NamedChange[],
  untouched: Step[],
  staysInUse: (name: string) => boolean,
): NamedChange[] {
  const removals = changes.filter(({ next }) => !next);
  if (removals.length === 0) return [];
  const copies = untouched.flatMap(({ name, entry, standing }) => {
    if (!entry || standing.fingerprint !== null) return [];
    const from = removals.find((one) => one.name === name && one.standing.files.length > 0);
    return from ? { name, standing, next: { copyOf: from.standing } } : [];
  });
  const links = mendLinks(home, listLinks(home, [scope, '']), changes, ({ name }) =>
    staysInUse(name),
  );
  return [...copies, ...links.map(({ cause, ...change }) => ({ ...change, name: cause.name }))];
}

/** A link that only leads to an install which stays holds nothing that could be lost. */
export function isSpareLink({ standing: { target }, next }: Change, steps: Step[]): boolean {
  return !next && steps.some(({ entry, standing }) => entry && standing.path === target);
}

/** A link that was given a new target is not told of. */
export function doneByHandover({ next, ...change }: NamedChange, kept: Kept[]): Done[] {
  const done = doneOf(change, kept);
  if (!next) return [done];
  return 'copyOf' in next ? [{ ...done, version: next.copyOf.receipt?.version ?? null }] : [];
}
