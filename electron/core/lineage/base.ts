import type { Actor } from '#shared/audit/routes.ts';
import type { distanceFrom } from './similarity.ts';
import type { PastVersion } from './history.ts';

/** What an item was made from, and how that is known. */
export interface Base {
  past: PastVersion;
  manifest: string;
  by: 'statement' | 'own-push' | 'content';
}

interface Clues {
  submitter: Actor;
  /** The version that the push, a copy's source or an install's receipt names. */
  stated: number | undefined;
  distance: ReturnType<typeof distanceFrom>;
}

export function isPushBy(submitter: Actor) {
  return ({ isPush, author }: PastVersion) => isPush && author.id === submitter.id;
}

/** The version that the item names, else its submitter's last approved content. */
export function findKnownBase(
  history: PastVersion[],
  { submitter, stated, distance }: Clues,
): Base | undefined {
  const pushed = history.find(isPushBy(submitter));
  const own: Base | undefined = pushed && {
    past: pushed,
    manifest: pushed.asPushed,
    by: 'own-push',
  };
  const copied = history.find(({ version }) => version === stated);
  if (!copied) return own;

  const named: Base = { past: copied, manifest: copied.manifest, by: 'statement' };
  if (!own || own.past.version <= copied.version) return named;
  // A lock file goes on naming the installed version after an edit of that folder was approved.
  const lead = distance.to(named.manifest) - distance.to(own.manifest);
  return lead > 0 || (lead === 0 && submitter.kind === 'key') ? own : named;
}

export function asGuessedBase(past: PastVersion): Base {
  return { past, manifest: past.manifest, by: 'content' };
}
