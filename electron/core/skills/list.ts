import { and, count, isNotNull, isNull } from 'drizzle-orm';
import type { Page } from '#shared/api/list.ts';
import type { Skill, SkillQuery } from '#shared/skills/schemas.ts';
import type { Context } from '../context.ts';
import { containing, inOrder, rowId, toPage } from '../database/paging.ts';
import { hasName, isLatestVersion, selectSkills } from './queries.ts';
import { skills, skillVersions } from './tables.ts';

const SORT_COLUMNS = {
  name: skills.name,
  updated_at: skills.updatedAt,
  created_at: skills.createdAt,
};

export function listSkills({ db }: Context, query: SkillQuery): Page<Skill> {
  const { q, name, published } = query;
  const where = and(
    containing(q, skills.name, skillVersions.description),
    name === undefined ? undefined : hasName(name),
    published === undefined ? undefined : (published ? isNotNull : isNull)(skills.publishedVersion),
  );
  const rows = selectSkills(db)
    .where(where)
    .orderBy(...inOrder(query, SORT_COLUMNS[query.sort_by], rowId(skills)))
    .limit(query.limit)
    .offset(query.offset)
    .all();
  const counted = db
    .select({ total: count() })
    .from(skills)
    .innerJoin(skillVersions, isLatestVersion)
    .where(where)
    .get();
  return toPage(rows, counted?.total ?? 0, query);
}
