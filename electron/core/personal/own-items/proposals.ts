import { and, isNotNull } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { countRows } from '#core/platform/database/paging.ts';
import { announceArrivals, pushOperations } from '#core/registry/submissions/push-service.ts';
import { failure } from '#shared/personal/errors.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import type { Context } from '../context.ts';
import { findProposed } from './proposal-view.ts';
import { reachableBy, requireOwn } from './scope.ts';
import { ownSkills } from './tables.ts';

export const proposalOperations = { propose, withdraw, follows };

async function propose(context: Context, actor: Acting, id: string, message: string) {
  const skill = requireOwn(context.db, ownSkills, actor.id, id);
  const request = { skill, message, submitter: actor, now: context.clock() };
  const { arrived } = await context.workers.writer
    .run('submitPrivateSkill', request)
    .catch((error: unknown) => {
      // The push limits' own messages speak of a key.
      if (!(error instanceof AppError) || error.status !== 429) throw error;
      throw failure('proposal_limit_reached').retryAfter(Number(error.details?.retryAfterSeconds));
    });
  announceArrivals(context, actor, message, arrived);
}

async function withdraw(context: Context, actor: Acting, id: string) {
  const { proposedItemId } = requireOwn(context.db, ownSkills, actor.id, id);
  const proposed = findProposed(context.db, proposedItemId ?? '');
  if (proposed?.proposer.id !== actor.id) throw failure('nothing_to_withdraw');
  await pushOperations.withdraw(context, actor, proposed.item.submissionId);
}

/** Whether a review may change what the account sees of its own items. */
function follows({ db }: Context, accountId: string): boolean {
  const where = and(reachableBy(ownSkills, accountId), isNotNull(ownSkills.proposedItemId));
  return countRows(db, ownSkills, where) > 0;
}
