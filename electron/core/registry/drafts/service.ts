import { and, desc, eq, or, sql } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import type { Transaction } from '#core/platform/database/connection.ts';
import { timeOrderedId } from '#core/platform/database/ids.ts';
import type { Draft, DraftChange, MergedDraft, NewDraft } from '#shared/registry/drafts/schemas.ts';
import type { Context } from '../context.ts';
import { requireLiveSkill, requireSkill, requireVersion } from '../skills/queries.ts';
import { workingVersionOf } from '../skills/withdrawn.ts';
import { describeDraft, listDrafts, requireDraft, requireOwnDraft } from './queries.ts';
import { saveDraft } from './save.ts';
import { drafts } from './tables.ts';

/** Drafts are private work, so only saving one is audited. */
export const draftOperations = {
  list: listDrafts,
  get,
  open,
  create,
  update,
  checks,
  merge,
  save: saveDraft,
  discard,
};

type Content = Pick<
  typeof drafts.$inferSelect,
  'kind' | 'skillId' | 'baseVersion' | 'name' | 'manifest'
> & {
  markedManifest?: string | null;
};

function get({ db }: Context, id: string): Draft {
  return describeDraft(db, id);
}

/**
 * Opens a draft of a skill. Displaced edits are left as they are, and a draft without edits is used
 * again, on the latest good version.
 */
function open(context: Context, actor: Acting, skillId: string): Promise<Draft> {
  return commit(context, (tx, now) => {
    const { kind, name } = requireLiveSkill(tx, skillId);
    const { manifest, version: baseVersion } = workingVersionOf(tx, skillId);
    const isUsable = or(eq(drafts.baseVersion, baseVersion), eq(drafts.edited, false));
    const found = tx
      .select()
      .from(drafts)
      .where(and(eq(drafts.skillId, skillId), eq(drafts.accountId, actor.id), isUsable))
      .orderBy(desc(drafts.edited), desc(drafts.updatedAt))
      .get();
    if (found?.baseVersion === baseVersion) return describeDraft(tx, found.id);
    return put(tx, actor, found?.id, { kind, skillId, baseVersion, name, manifest }, now);
  });
}

async function create(context: Context, actor: Acting, wanted: NewDraft): Promise<Draft> {
  const { files, base } = wanted;
  const { kind = 'skill' } = base ? requireSkill(context.db, base.skillId) : wanted;
  const stored = await context.workers.writer.run('storeDraftFiles', {
    kind,
    files,
    now: context.clock(),
  });
  return commit(context, (tx, now) => {
    const name = base ? requireVersion(tx, base.skillId, base.version).name : (stored.name ?? '');
    const origin = { skillId: base?.skillId ?? null, baseVersion: base?.version ?? null };
    return put(tx, actor, undefined, { ...origin, kind, name, manifest: stored.manifest }, now);
  });
}

/**
 * A displaced draft can be updated too, as can one whose skill is in the trash: typing is never
 * refused.
 */
async function update(context: Context, actor: Acting, id: string, change: DraftChange) {
  const { revision, files } = change;
  const draft = requireOwnDraft(context.db, actor, id, revision);
  const stored = await context.workers.writer.run('storeDraftFiles', {
    kind: draft.kind,
    files,
    now: context.clock(),
  });
  const name = (draft.skillId ? undefined : stored.name) ?? draft.name;

  return commit(context, (tx, now) => {
    requireOwnDraft(tx, actor, id, revision);
    return put(tx, actor, id, { ...draft, name, manifest: stored.manifest }, now);
  });
}

/** The draft is read at once, since it may be saved and gone by the time a worker is free. */
function checks({ db, workers }: Context, id: string) {
  return workers.readers.run('checkDraft', requireDraft(db, id));
}

async function merge(
  context: Context,
  actor: Acting,
  id: string,
  revision: number,
): Promise<MergedDraft> {
  const draft = requireOwnDraft(context.db, actor, id, revision);
  const { skillId, baseVersion } = draft;
  if (!skillId || !baseVersion) return { ...get(context, id), conflicts: [] };

  // If the draft's base was withdrawn, this is an earlier version, and merging takes the base's changes out.
  const target = workingVersionOf(context.db, skillId);
  const { manifest, conflicts } = await context.workers.writer.run('mergeManifests', {
    kind: draft.kind,
    base: requireVersion(context.db, skillId, baseVersion).manifest,
    mine: draft.manifest,
    theirs: target.manifest,
    now: context.clock(),
  });
  return commit(context, (tx, now) => {
    requireOwnDraft(tx, actor, id, revision);
    const isMarked = conflicts.some(({ kind }) => kind === 'marked');
    const markedManifest = isMarked ? manifest : draft.markedManifest;
    return {
      ...put(
        tx,
        actor,
        id,
        { ...draft, baseVersion: target.version, manifest, markedManifest },
        now,
      ),
      conflicts,
    };
  });
}

function discard(context: Context, actor: Acting, id: string) {
  return commit(context, (tx) => {
    requireOwnDraft(tx, actor, id);
    tx.delete(drafts).where(eq(drafts.id, id)).run();
  });
}

/** Writes a draft's next revision, or without an id its first. */
function put(
  tx: Transaction,
  actor: Acting,
  known: string | undefined,
  content: Content,
  now: number,
) {
  const { kind, skillId, baseVersion, name, manifest, markedManifest = null } = content;
  const edited = !skillId || requireVersion(tx, skillId, baseVersion ?? 0).manifest !== manifest;
  const row = {
    kind,
    skillId,
    baseVersion,
    name,
    manifest,
    markedManifest,
    edited,
    updatedAt: now,
  };
  const id = known ?? timeOrderedId('dft');
  tx.insert(drafts)
    .values({ ...row, id, accountId: actor.id, revision: 1, createdAt: now })
    .onConflictDoUpdate({
      target: drafts.id,
      set: { ...row, revision: sql`${drafts.revision} + 1` },
    })
    .run();
  return describeDraft(tx, id);
}
