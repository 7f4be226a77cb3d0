import { sql } from 'drizzle-orm';
import type { Transaction } from '#core/platform/database/connection.ts';
import { SKILL_LIMITS, LIMITS } from '#shared/platform/limits.ts';
import { KIND_READERS } from '#shared/registry/kinds/readers.ts';
import { indexable } from '#shared/registry/search/terms.ts';
import { storedTextsOf } from '../files/texts.ts';
import { requireVersion, type LatestSkill } from '../skills/queries.ts';
import { tagsOf } from '../skills/tags.ts';

/**
 * FTS5 tables, which Drizzle cannot declare: their own migration describes them. Admins search the
 * latest versions and members the published ones, which keeps unpublished words from being found.
 */
export type SearchIndex = 'skill_search' | 'catalog_search';

const BOTH: SearchIndex[] = ['skill_search', 'catalog_search'];
/** No character of UTF-16 takes more than three bytes of UTF-8. */
const MAX_BYTES = LIMITS.frontmatterBytes + 3 * SKILL_LIMITS.searchedCharacters;

/**
 * Updates a skill's search index. Every transaction that changes what a skill is found by must call
 * this.
 */
export function indexSkill(tx: Transaction, skill: LatestSkill, indexes = BOTH): void {
  unindexSkill(tx, skill, indexes);
  for (const index of indexes) {
    if (index === 'skill_search') addRow(tx, index, skill);
    else if (skill.publishedVersion !== null) {
      addRow(tx, index, { ...skill, ...requireVersion(tx, skill.id, skill.publishedVersion) });
    }
  }
}

export function unindexSkill(tx: Transaction, { serial }: LatestSkill, indexes = BOTH): void {
  for (const index of indexes) {
    tx.run(sql`delete from ${sql.identifier(index)} where rowid = ${BigInt(serial)}`);
  }
}

function addRow(tx: Transaction, index: SearchIndex, skill: LatestSkill): void {
  const text = KIND_READERS[skill.kind].instructionsOf(
    storedTextsOf(tx, skill.manifest, MAX_BYTES),
  );
  const instructions = text.slice(0, SKILL_LIMITS.searchedCharacters);
  const tags = indexable(tagsOf(tx, skill).join(', '));
  const descriptions = indexable(`${skill.description}\n${skill.displayDescription}`);
  tx.run(sql`
    insert into ${sql.identifier(index)} (rowid, name, tags, descriptions, instructions, original)
    values (${BigInt(skill.serial)}, ${skill.name}, ${tags}, ${descriptions}, ${indexable(instructions)}, ${instructions})`);
}
