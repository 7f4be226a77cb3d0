import { countFindings } from '#shared/findings/levels.ts';
import { actorOf, namesOf, recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { carryComments } from './attempts.ts';
import { moveItem } from './items.ts';
import type { NewItem, Step } from './plan.ts';
import {
  itemMessages,
  items,
  listings,
  submissions,
  type ItemRow,
  type SubmissionRow,
} from './tables.ts';

type Arrived = Pick<ItemRow, 'id' | 'name' | 'findingCounts'>;
export type Header = Omit<typeof submissions.$inferInsert, 'id' | `submitter${string}`>;

/** Carries out a plan, inside the transaction that made it. `arrived` are the new pending items. */
export function recordSubmission(
  db: Database,
  submitter: Acting,
  keyPrefix: string | undefined,
  header: Header,
  steps: Step[],
): { id: string; itemIds: string[]; arrived: Arrived[] } {
  const { kind: submitterKind, id: submitterId, name: submitterName } = submitter;
  const submission = {
    ...header,
    id: timeOrderedId('sub'),
    submitterKind,
    submitterId,
    submitterName,
  };
  const now = header.createdAt;
  db.insert(submissions).values(submission).run();

  const arrived: Arrived[] = [];
  const listed = steps.map((step, position) => {
    const itemId = 'repeats' in step ? step.repeats.id : timeOrderedId('sbi');
    if (step.replaces) moveItem(db, step.replaces, 'superseded', now, { supersededBy: itemId });
    if ('skill' in step) insertItem(db, itemId, submission, step);
    if ('skill' in step && step.status === 'pending') {
      if (step.replaces) carryComments(db, step.replaces, itemId, step.skill.files);
      arrived.push({
        id: itemId,
        name: step.skill.name,
        findingCounts: countFindings(step.checks),
      });
    }
    return { submissionId: submission.id, position, itemId };
  });
  db.insert(listings).values(listed).run();

  const { message, meta, packageSha, packageSize } = header;
  const name = namesOf(steps.map((step) => ('skill' in step ? step.skill : step.repeats)));
  const details = { keyPrefix, itemCount: steps.length, message, meta, packageSize, packageSha };
  recordAudit(db, submitter, now, 'submission.push', { id: submission.id, name }, details);
  if (arrived.length > 0) {
    const data = {
      submissionId: submission.id,
      submitter: actorOf(submitter),
      message,
      meta,
      items: arrived,
    };
    notifyWebhooks(db, submission.id, { type: 'push', data }, now);
  }
  return { id: submission.id, itemIds: listed.map(({ itemId }) => itemId), arrived };
}

function insertItem(
  db: Database,
  id: string,
  submission: Pick<SubmissionRow, 'id' | 'submitterId' | 'createdAt'>,
  { skill, status, checks }: NewItem,
): void {
  db.insert(items)
    .values({
      id,
      submissionId: submission.id,
      submitterId: submission.submitterId,
      name: skill.name,
      status,
      manifest: skill.digest,
      description: skill.description,
      declaredVersion: skill.declaredVersion,
      findingCounts: countFindings(checks),
      checks,
      createdAt: submission.createdAt,
      updatedAt: submission.createdAt,
    })
    .run();
  const { message } = skill;
  if (message !== undefined) db.insert(itemMessages).values({ itemId: id, message }).run();
}
