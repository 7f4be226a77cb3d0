import type { Actor } from '#shared/audit/routes.ts';
import type { Database } from '../database/connection.ts';
import { readContents, type Contents } from './contents.ts';
import type { PastVersion } from './history.ts';
import type { Reversal } from './setbacks.ts';
import { distanceFrom, isRelated } from './similarity.ts';

/** What an item was made from. */
export interface Base {
  past: PastVersion;
  manifest: string;
  /** Only the item's content points to it. */
  isGuess?: boolean;
}

interface Clues {
  item: Contents;
  submitter: Actor;
  /** The version that the push, a copy's source or an install's receipt names. */
  stated: number | undefined;
  createdAt: number;
}

export function isPushBy(submitter: Actor) {
  return ({ isPush, author }: PastVersion) => isPush && author.id === submitter.id;
}

/**
 * The one rule for every way in: the version that the item names, else its submitter's last approved
 * content, else the version nearest in content, else none.
 */
export function findBase(
  db: Database,
  history: PastVersion[],
  clues: Clues,
  undoneFrom: (base: Base) => Reversal[],
): Base | undefined {
  const { item, submitter, createdAt } = clues;
  const [distance, isOwn] = [distanceFrom(db, item), isPushBy(submitter)];
  const known = findKnownBase(history, clues, distance.to);
  if (known && history.every((past) => isOwn(past) && !past.isWithdrawn)) return known;

  const nearest = distance.nearestOf(history.filter((past) => past.createdAt <= createdAt));
  if (!nearest || !isRelated(db, item, readContents(db, nearest.past.manifest))) return known;
  const found = { past: nearest.past, manifest: nearest.past.manifest };
  if (!known) return { ...found, isGuess: true };

  // One key may push from several checkouts, of which one is stale or holds a withdrawn version.
  const lead = distance.to(known.manifest) - nearest.distance;
  const isTelling = ({ reason, past }: Reversal) =>
    lead > 0 || reason === 'revives' || !isOwn(past);
  const isFromElsewhere =
    lead >= 0 && undoneFrom(known).length === 0 && undoneFrom(found).some(isTelling);
  return isFromElsewhere ? found : known;
}

function findKnownBase(
  history: PastVersion[],
  { submitter, stated }: Clues,
  distanceTo: (manifest: string) => number,
): Base | undefined {
  const pushed = history.find(isPushBy(submitter));
  const own = pushed && { past: pushed, manifest: pushed.asPushed };
  const copied = history.find(({ version }) => version === stated);
  if (!copied) return own;

  const named = { past: copied, manifest: copied.manifest };
  if (!own || own.past.version <= copied.version) return named;
  // A lock file goes on naming the installed version after an edit of that folder was approved.
  const lead = distanceTo(named.manifest) - distanceTo(own.manifest);
  return lead > 0 || (lead === 0 && submitter.kind === 'key') ? own : named;
}
