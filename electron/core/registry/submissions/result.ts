import type { Database } from '#core/platform/database/connection.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import type { PushedItem } from '#shared/registry/submissions/push-routes.ts';
import type { ReviewResult } from '#shared/registry/submissions/review-schemas.ts';
import { findRelease } from '../skills/publishing.ts';
import { findNamesake } from '../skills/queries.ts';
import { withdrawalsOf } from '../skills/withdrawn.ts';

type PresentResult = NonNullable<PushedItem['result']>;

/**
 * Returns an approval with what has become of its version, since CI takes `published` for the
 * present.
 */
export function presentResultOf(db: Database, kind: Kind, result: ReviewResult): PresentResult {
  const since = fateOf(db, kind, result);
  return {
    ...result,
    published: since === 'published',
    since: since === 'published' ? undefined : since,
  };
}

function fateOf(db: Database, kind: Kind, { skill: name, skillId, version }: ReviewResult) {
  const skill = findNamesake(db, { kind, name });
  if (skill?.id !== skillId) return 'deleted';
  if (skill.publishedVersion === version) return 'published';
  const withdrawal = withdrawalsOf(db, skillId).find((one) => one.version === version);
  if (withdrawal) return withdrawal.how;
  if ((skill.publishedVersion ?? 0) > version) return 'replaced';
  return findRelease(db, skillId, version) && 'unpublished';
}
