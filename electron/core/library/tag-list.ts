import { count, isNotNull, notInArray } from 'drizzle-orm';
import type { Page } from '#shared/api/list.ts';
import type { TagCount, TagQuery } from '#shared/library/schemas.ts';
import type { Context } from '../context.ts';
import { inOrder, toPage } from '../database/paging.ts';
import { skills, skillTags } from '../skills/tables.ts';

/** Counting reads every tag anyway, so the page is cut from the whole list. */
export function listTags({ db }: Context, query: TagQuery): Page<TagCount> {
  const trashed = db
    .select({ serial: skills.serial })
    .from(skills)
    .where(isNotNull(skills.trashedAt));
  const tags = db
    .select({ name: skillTags.tag, count: count() })
    .from(skillTags)
    .where(notInArray(skillTags.skillSerial, trashed))
    .groupBy(skillTags.tag)
    .orderBy(...inOrder(query, query.sort_by === 'count' ? count() : skillTags.tag), skillTags.tag)
    .all();
  return toPage(tags.slice(query.offset, query.offset + query.limit), tags.length, query);
}
