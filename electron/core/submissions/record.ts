import { countFindings } from '#shared/findings/finding.ts';
import { namesOf, recordAudit, type Acting } from '../audit/record.ts';
import type { Database } from '../database/connection.ts';
import { timeOrderedId } from '../database/ids.ts';
import { moveItem } from './items.ts';
import type { NewItem, Step } from './plan.ts';
import { items, listings, submissions, type SubmissionRow } from './tables.ts';

type Header = Omit<SubmissionRow, 'id' | `submitter${string}`>;

/** Carries out a plan, inside the transaction that made it. Returns the submission's id. */
export function recordSubmission(
  db: Database,
  submitter: Acting,
  keyPrefix: string,
  header: Header,
  steps: Step[],
): string {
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

  const listed = steps.map((step, position) => {
    const itemId = 'repeats' in step ? step.repeats.id : timeOrderedId('sbi');
    if (step.replaces) moveItem(db, step.replaces, 'superseded', now, { supersededBy: itemId });
    if ('skill' in step) insertItem(db, itemId, submission, step);
    return { submissionId: submission.id, position, itemId };
  });
  db.insert(listings).values(listed).run();

  const { message, meta, packageSha, packageSize } = header;
  const name = namesOf(steps.map((step) => ('skill' in step ? step.skill : step.repeats)));
  const details = { keyPrefix, itemCount: steps.length, message, meta, packageSize, packageSha };
  recordAudit(db, submitter, now, 'submission.push', { id: submission.id, name }, details);
  return submission.id;
}

function insertItem(
  db: Database,
  id: string,
  submission: SubmissionRow,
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
}
