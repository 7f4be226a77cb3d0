import { count, gt, inArray, isNotNull, sql } from 'drizzle-orm';
import { inOrder, toPage } from '#core/platform/database/paging.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { TagCount, TagQuery } from '#shared/registry/skills/organize-schemas.ts';
import type { Context } from '../context.ts';
import { skills, skillTags } from './tables.ts';

/** Counting reads every tag anyway, so the page is cut from the whole list. */
export function listTags({ db }: Context, query: TagQuery): Page<TagCount> {
  const trashed = db
    .select({ serial: skills.serial })
    .from(skills)
    .where(isNotNull(skills.trashedAt));
  const inTrash = db
    .select({ tag: skillTags.tag, total: count().as('total') })
    .from(skillTags)
    .where(inArray(skillTags.skillSerial, trashed))
    .groupBy(sql`+${skillTags.tag}`);
  // Taking the trash off afterwards is three times as fast as asking of each row whether it is there.
  const live = sql<number>`count(*) - ifnull((select total from in_trash where in_trash.tag = skill_tags.tag), 0)`;
  const tags = db
    .with(db.$with('in_trash').as(inTrash))
    .select({ name: skillTags.tag, count: live })
    .from(skillTags)
    .groupBy(skillTags.tag)
    .having(gt(live, 0))
    .orderBy(...inOrder(query, query.sort_by === 'count' ? live : skillTags.tag), skillTags.tag)
    .all();
  return toPage(tags.slice(query.offset, query.offset + query.limit), tags.length, query);
}
