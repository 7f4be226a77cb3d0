import { failure } from '#shared/platform/errors.ts';

/** The columns that mark a change, unless it was made to an earlier state than the stored one. */
export function nextRevision(
  { name, revision }: { name: string; revision: number },
  expectedRevision: number | undefined,
  now: number,
) {
  if ((expectedRevision ?? revision) !== revision) throw failure('edit_conflict', { name });
  return { revision: revision + 1, updatedAt: now };
}
