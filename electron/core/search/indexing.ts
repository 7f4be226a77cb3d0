import { sql } from 'drizzle-orm';
import { SKILL_FILE } from '#shared/files/manifest.ts';
import { LIBRARY_LIMITS, LIMITS } from '#shared/limits.ts';
import { indexable } from '#shared/search/terms.ts';
import { locateFrontmatter } from '#shared/skill-md/frontmatter.ts';
import type { Database } from '../database/connection.ts';
import { readFile } from '../files/read.ts';
import type { LatestSkill } from '../skills/queries.ts';
import { tagsOf } from '../skills/tags.ts';

// `skill_search` is an FTS5 table, which Drizzle cannot declare. Its own migration describes it.

/** No character of UTF-16 takes more than three bytes of UTF-8. */
const MAX_BYTES = LIMITS.frontmatterBytes + 3 * LIBRARY_LIMITS.searchedCharacters;

/** Call it in every transaction that changes what a skill is found by. */
export function indexSkill(db: Database, skill: LatestSkill): void {
  const text = readFile(db, skill.manifest, SKILL_FILE).toString('utf8', 0, MAX_BYTES);
  const bounds = locateFrontmatter(text);
  const body = text.slice('level' in bounds ? 0 : bounds.bodyStart);
  const instructions = body.slice(0, LIBRARY_LIMITS.searchedCharacters);

  const tags = indexable(tagsOf(db, skill).join(', '));
  const descriptions = indexable(`${skill.description}\n${skill.displayDescription}`);
  unindexSkill(db, skill);
  db.run(sql`
    insert into skill_search (rowid, name, tags, descriptions, instructions, original)
    values (cast(${skill.serial} as integer), ${skill.name}, ${tags}, ${descriptions}, ${indexable(instructions)}, ${instructions})`);
}

export function unindexSkill(db: Database, { serial }: LatestSkill): void {
  db.run(sql`delete from skill_search where rowid = cast(${serial} as integer)`);
}
