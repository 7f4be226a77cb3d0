import type { Approval, ItemDetail } from '#shared/submissions/review-schemas.ts';
import { actorOf, recordAudit, type Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import { setPublished } from '../skills/publishing.ts';
import { requireSkill } from '../skills/queries.ts';
import { addVersion, type Destination } from '../skills/versions.ts';
import { notifyWebhooks } from '../webhooks/notify.ts';
import { assertCanMove, moveItem, requireItem } from './items.ts';
import { getItem } from './reviewer-view.ts';

export async function approve(
  context: Context,
  actor: Acting,
  itemId: string,
  approval: Approval,
): Promise<ItemDetail> {
  const decision = { ...(await prepare(context, itemId, approval)), publish: approval.publish };
  return commit(context, ['submissions', 'skills', 'drafts', 'keys', 'audit'], (db, now) => {
    approveItem(db, actor, itemId, decision, now);
    return getItem(context, itemId);
  });
}

interface Decision {
  manifest: string;
  destination: Destination;
  publish: boolean;
}

/** Call it inside a transaction. */
export function approveItem(
  db: Database,
  actor: Acting,
  itemId: string,
  { manifest, destination, publish: published }: Decision,
  now: number,
): void {
  const item = getItem({ db }, itemId);
  assertCanMove(item, 'approved');

  const { submissionId, submitter, message, meta, description, declaredVersion } = item;
  const origin = { kind: 'submission', submissionId, itemId, submitter, message, meta } as const;
  const reviewer = actorOf(actor);
  const skill = addVersion(
    db,
    destination,
    { manifest, description, declaredVersion, origin, author: reviewer },
    now,
  );

  const action = 'name' in destination ? 'create' : 'overwrite';
  const result = {
    action,
    skill: skill.name,
    skillId: skill.id,
    version: skill.version,
    published,
  } as const;
  moveItem(db, item, 'approved', now, { result, reviewer, reviewedAt: now });
  recordAudit(db, actor, now, 'item.approve', item, { ...result, submitter: submitter.name });
  const data = { submissionId, itemId, name: item.name, submitter, reviewer, result };
  notifyWebhooks(db, itemId, { type: 'verdict', data: { ...data, status: 'approved' } }, now);
  if (published) setPublished(db, actor, skill.id, skill.version, now);
}

/**
 * Finds the manifest to approve, storing a renamed one first if need be. Neither an item's files nor
 * a skill's name ever changes, so it is still the right one when the transaction begins.
 */
async function prepare({ db, workers, clock }: Context, itemId: string, approval: Approval) {
  const item = requireItem(db, itemId);
  assertCanMove(item, 'approved');

  const creates = approval.action === 'create';
  const name = creates ? (approval.name ?? item.name) : requireSkill(db, approval.target).name;
  const destination: Destination = creates
    ? { name }
    : { skillId: approval.target, expectedVersion: approval.expectedVersion };
  if (name === item.name && item.manifest) return { manifest: item.manifest, destination };

  const manifest = await workers.writer.run('storeRenamed', {
    manifest: item.manifest,
    name,
    now: clock(),
  });
  return { manifest, destination };
}
