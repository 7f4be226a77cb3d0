import { count, gt, inArray, isNotNull, ne, or, sql } from 'drizzle-orm';
import { inOrder, toPage } from '#core/platform/database/paging.ts';
import type { Page } from '#shared/platform/api/list.ts';
import type { TagCount, TagQuery } from '#shared/registry/skills/organize-schemas.ts';
import type { Context } from '../context.ts';
import { skills, skillTags } from './tables.ts';

/** Counting reads every tag anyway, so the page is cut from the whole list. */
export function listTags({ db }: Context, query: TagQuery): Page<TagCount> {
  const uncounted = db
    .select({ serial: skills.serial })
    .from(skills)
    .where(or(isNotNull(skills.trashedAt), ne(skills.kind, query.kind)));
  const uncountedTags = db
    .select({ tag: skillTags.tag, total: count().as('total') })
    .from(skillTags)
    .where(inArray(skillTags.skillSerial, uncounted))
    .groupBy(sql`+${skillTags.tag}`);
  // Taking the trash and the other kind off afterwards is three times as fast as asking of each row.
  const live = sql<number>`count(*) - ifnull((select total from uncounted where uncounted.tag = skill_tags.tag), 0)`;
  const tags = db
    .with(db.$with('uncounted').as(uncountedTags))
    .select({ name: skillTags.tag, count: live })
    .from(skillTags)
    .groupBy(skillTags.tag)
    .having(gt(live, 0))
    .orderBy(...inOrder(query, query.sort_by === 'count' ? live : skillTags.tag), skillTags.tag)
    .all();
  return toPage(tags.slice(query.offset, query.offset + query.limit), tags.length, query);
}
