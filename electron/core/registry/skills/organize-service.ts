import { and, eq, isNotNull } from 'drizzle-orm';
import type { Acting } from '#core/platform/audit/record.ts';
import { commit } from '#core/platform/commit.ts';
import { asBuffer } from '#core/platform/files/content.ts';
import type { Place } from '#shared/registry/catalog/entries.ts';
import { folderNameOf, type Kind } from '#shared/registry/kinds/kind.ts';
import type { BulkChange, CatalogChanges } from '#shared/registry/skills/organize-schemas.ts';
import { changeCatalogFields, moveSkill } from '../catalog/fields.ts';
import type { Context } from '../context.ts';
import { describeSkill } from './describe.ts';
import { requireSkill, requireVersion } from './queries.ts';
import { skills } from './tables.ts';
import { listTags } from './tag-list.ts';
import { trashSkill, untrashSkill } from './trash.ts';
import { latestGoodVersionOf } from './withdrawn.ts';

export const organizeOperations = {
  update,
  move,
  trash,
  untrash,
  emptyTrash,
  bulk,
  export: exportSkills,
  tags: listTags,
};

function update(context: Context, actor: Acting, id: string, wanted: CatalogChanges) {
  return commit(context, (tx, now) => {
    changeCatalogFields(tx, actor, id, wanted, now);
    return describeSkill(tx, id);
  });
}

function move(context: Context, actor: Acting, id: string, place: Place) {
  return commit(context, (tx, now) => {
    moveSkill(tx, actor, id, place, now);
    return describeSkill(tx, id);
  });
}

function trash(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => trashSkill(tx, actor, id, now));
}

function untrash(context: Context, actor: Acting, id: string) {
  return commit(context, (tx, now) => {
    untrashSkill(tx, actor, id, now);
    return describeSkill(tx, id);
  });
}

async function emptyTrash(context: Context, actor: Acting, kind?: Kind) {
  const trashed = context.db
    .select({ id: skills.id })
    .from(skills)
    .where(and(isNotNull(skills.trashedAt), kind && eq(skills.kind, kind)));
  const ids = trashed.all().map(({ id }) => id);
  return ids.length > 0 ? bulk(context, actor, { action: 'purge', ids }) : { changed: 0 };
}

async function bulk({ workers, clock }: Context, actor: Acting, change: BulkChange) {
  const changed = await workers.writer.run('changeInBulk', { change, actor, now: clock() });
  if (change.action === 'purge') await workers.writer.run('sweep', { now: clock() });
  return { changed };
}

/** Exports each skill as members get it. An unpublished skill gives its latest good version. */
async function exportSkills({ db, workers }: Context, ids: string[]) {
  const parts = [...new Set(ids)].map((id) => {
    const { publishedVersion, trashedAt, ...skill } = requireSkill(db, id);
    const name = folderNameOf(skill);
    const version = publishedVersion ?? latestGoodVersionOf(db, { id })?.version;
    // Skills in the trash may share a name.
    const folder = trashedAt === null ? `${name}/` : `trash/${id}/${name}/`;
    const { manifest } = requireVersion(db, id, version);
    return { folder: version === undefined ? `withdrawn/${folder}` : folder, manifest };
  });
  const bytes = asBuffer(await workers.readers.run('buildArchive', parts));
  return { fileName: 'skills.zip', bytes };
}
