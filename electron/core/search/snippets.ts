import { excerpt, highlighterOf } from '#shared/search/highlight.ts';
import type { ListedSkill, Skill } from '#shared/skills/schemas.ts';
import { oncePerConnection, type Database } from '../database/connection.ts';

const FIELDS = ['description', 'displayDescription', 'tags', 'instructions'] as const;

const instructionsBySerial = oncePerConnection(({ $client }) =>
  $client.prepare<[bigint], string>('select original from skill_search where rowid = ?').pluck(),
);

/** The name is in view anyway, so a snippet shows a term that the name lacks, if there is one. */
export function withSnippets(
  db: Database,
  skills: (Skill & { serial: number })[],
  terms: string[],
): ListedSkill[] {
  const { highlight } = highlighterOf(terms);
  const finders = terms.map((term) => highlighterOf([term]).find);

  return skills.map((skill) => {
    const textOf = (field: (typeof FIELDS)[number]) => {
      if (field === 'instructions') return instructionsBySerial(db).get(BigInt(skill.serial)) ?? '';
      return field === 'tags' ? skill.tags.join(', ') : skill[field];
    };
    const find = finders.find((finder) => finder(skill.name) === undefined);
    for (const field of find ? FIELDS : []) {
      const text = textOf(field);
      const offset = find?.(text);
      if (offset !== undefined) {
        return { ...skill, snippet: { field, parts: highlight(excerpt(text, offset)) } };
      }
    }
    const parts = highlight(excerpt(skill.description, 0));
    return { ...skill, snippet: { field: 'description', parts } };
  });
}
