import type { Database } from '#core/platform/database/connection.ts';
import { excerpt, highlighterOf } from '#shared/registry/search/highlight.ts';
import type { ListedSkill, Skill } from '#shared/registry/skills/schemas.ts';
import type { SearchIndex } from './indexing.ts';

const FIELDS = ['description', 'displayDescription', 'tags', 'instructions'] as const;

export type Searchable = Pick<Skill, 'name' | 'description' | 'displayDescription' | 'tags'> & {
  serial: number;
};

/** The name is in view anyway, so a snippet shows a term that the name lacks, if there is one. */
export function snippetMaker(db: Database, index: SearchIndex, terms: string[]) {
  const { highlight } = highlighterOf(terms);
  const finders = terms.map((term) => highlighterOf([term]).find);
  const instructions = db.$client
    .prepare<[bigint], string>(`select original from ${index} where rowid = ?`)
    .pluck();

  function textOf(skill: Searchable, field: (typeof FIELDS)[number]): string {
    if (field === 'instructions') return instructions.get(BigInt(skill.serial)) ?? '';
    return field === 'tags' ? skill.tags.join(', ') : skill[field];
  }

  return (skill: Searchable): ListedSkill['snippet'] => {
    const find = finders.find((finder) => finder(skill.name) === undefined);
    for (const field of find ? FIELDS : []) {
      const text = textOf(skill, field);
      const offset = find?.(text);
      if (offset !== undefined) return { field, parts: highlight(excerpt(text, offset)) };
    }
    return { field: 'description', parts: highlight(excerpt(skill.description, 0)) };
  };
}
