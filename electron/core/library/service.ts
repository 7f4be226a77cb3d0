import { isNotNull } from 'drizzle-orm';
import type { Topic } from '#shared/events/routes.ts';
import type { Place } from '#shared/catalog/entries.ts';
import type { BulkChange, CatalogChanges } from '#shared/library/schemas.ts';
import type { Acting } from '../audit/record.ts';
import { commit, type Context } from '../context.ts';
import { asBuffer } from '../files/content.ts';
import { describeSkill } from '../skills/describe.ts';
import { requireSkill, requireVersion } from '../skills/queries.ts';
import { skills } from '../skills/tables.ts';
import { standingVersionOf } from '../skills/withdrawn.ts';
import { changeCatalogFields, moveSkill } from './catalog.ts';
import { listTags } from './tag-list.ts';
import { trashSkill, untrashSkill } from './trash.ts';

export const libraryOperations = {
  update,
  move,
  trash,
  untrash,
  emptyTrash,
  bulk,
  export: exportSkills,
  tags: listTags,
};

/** The trash decides which skill a pending item would replace, and which drafts are listed. */
const TRASH_TOPICS: Topic[] = ['skills', 'drafts', 'submissions', 'audit'];

function update(context: Context, actor: Acting, id: string, wanted: CatalogChanges) {
  return commit(context, ['skills', 'audit'], (db, now) => {
    changeCatalogFields(db, actor, id, wanted, now);
    return describeSkill(db, id);
  });
}

function move(context: Context, actor: Acting, id: string, place: Place) {
  return commit(context, ['skills', 'audit'], (db, now) => {
    moveSkill(db, actor, id, place, now);
    return describeSkill(db, id);
  });
}

function trash(context: Context, actor: Acting, id: string) {
  return commit(context, TRASH_TOPICS, (db, now) => trashSkill(db, actor, id, now));
}

function untrash(context: Context, actor: Acting, id: string) {
  return commit(context, TRASH_TOPICS, (db, now) => {
    untrashSkill(db, actor, id, now);
    return describeSkill(db, id);
  });
}

async function emptyTrash(context: Context, actor: Acting) {
  const trashed = context.db
    .select({ id: skills.id })
    .from(skills)
    .where(isNotNull(skills.trashedAt));
  const ids = trashed.all().map(({ id }) => id);
  return ids.length > 0 ? bulk(context, actor, { action: 'purge', ids }) : { changed: 0 };
}

async function bulk({ workers, clock, events }: Context, actor: Acting, change: BulkChange) {
  const changed = await workers.writer.run('changeInBulk', { change, actor, now: clock() });
  events.announce(TRASH_TOPICS);
  if (change.action === 'purge') await workers.writer.run('sweep', { now: clock() });
  return { changed };
}

/** Each skill as members get it. One that is not published gives its latest version that is not withdrawn. */
async function exportSkills({ db, workers }: Context, ids: string[]) {
  const parts = [...new Set(ids)].map((id) => {
    const { name, publishedVersion, trashedAt } = requireSkill(db, id);
    const version = publishedVersion ?? standingVersionOf(db, { id })?.version;
    // Skills in the trash may share a name.
    const folder = trashedAt === null ? `${name}/` : `trash/${id}/${name}/`;
    const { manifest } = requireVersion(db, id, version);
    return { folder: version === undefined ? `withdrawn/${folder}` : folder, manifest };
  });
  const bytes = asBuffer(await workers.readers.run('buildArchive', parts));
  return { fileName: 'skills.zip', bytes };
}
