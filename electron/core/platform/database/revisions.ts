import { failure } from '#shared/platform/errors.ts';

/**
 * Returns the columns that mark a new revision. A change that was made to an earlier revision than
 * the stored one is refused.
 */
export function nextRevision(
  { name, revision }: { name: string; revision: number },
  expectedRevision: number | undefined,
  now: number,
) {
  if ((expectedRevision ?? revision) !== revision) throw failure('edit_conflict', { name });
  return { revision: revision + 1, updatedAt: now };
}
