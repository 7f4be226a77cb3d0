import type { UsableKey } from '#core/identity/keys/usable.ts';
import { namesOf, recordAudit, type Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Arrival } from '#core/platform/events/events.ts';
import { failure } from '#shared/registry/errors.ts';
import type { Submission, SubmissionQuery } from '#shared/registry/submissions/push-routes.ts';
import { canMove } from '#shared/registry/submissions/status.ts';
import type { Context } from '../context.ts';
import { moveItem } from './items.ts';
import type { Upload } from './push.ts';
import { listItemsOf, requireOwnSubmission } from './pusher-view.ts';
import { assertWithinHourlyLimit } from './quota.ts';

/** What a pusher can do. Answers are read in a worker, since one may list a thousand items. */
export const pushOperations = { assertMayPush, push, list, get, withdraw };

/** Refuses a key that is over its hourly limit before the upload. The push itself checks again. */
function assertMayPush({ db, clock }: Context, key: UsableKey): void {
  assertWithinHourlyLimit(db, key, clock());
}

async function push(
  context: Context,
  submitter: Acting,
  upload: Upload,
  { dryRun, onlyNew, plugins }: Record<'dryRun' | 'onlyNew' | 'plugins', boolean>,
): Promise<Submission> {
  const { workers, clock } = context;
  const request = { ...upload, submitter, onlyNew, plugins, now: clock() };
  if (dryRun) return workers.readers.run('dryRunPush', request, [upload.zip.buffer]);

  const { submission, arrived } = await workers.writer.run('push', request, [upload.zip.buffer]);
  announceArrivals(context, submitter, upload.message, arrived);
  return submission;
}

export function announceArrivals(
  { events }: Context,
  submitter: Acting,
  message: string,
  items: Arrival['items'],
): void {
  if (items.length > 0) events.arrivals.announce({ submitter: submitter.name, message, items });
}

function list({ workers }: Context, submitter: Acting, query: SubmissionQuery) {
  return workers.readers.run('listSubmissions', { submitterId: submitter.id, query });
}

function get({ workers }: Context, submitter: Acting, id: string): Promise<Submission> {
  return workers.readers.run('readSubmission', { submitterId: submitter.id, id });
}

async function withdraw(context: Context, submitter: Acting, id: string): Promise<Submission> {
  await commit(context, (tx, now) => {
    requireOwnSubmission(tx, submitter.id, id);
    const pending = listItemsOf(tx, id).filter(({ status }) => canMove(status, 'withdrawn'));
    if (pending.length === 0) throw failure('nothing_to_withdraw');

    for (const item of pending) moveItem(tx, item, 'withdrawn', now);
    recordAudit(
      tx,
      submitter,
      now,
      'submission.withdraw',
      { id, name: namesOf(pending) },
      { itemCount: pending.length },
    );
  });
  return get(context, submitter, id);
}
