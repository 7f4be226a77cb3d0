import { sql, type SQL } from 'drizzle-orm';
import { matchExpression } from '#shared/search/terms.ts';
import type { Database } from '../database/connection.ts';
import { skills } from '../skills/tables.ts';
import type { SearchIndex } from './indexing.ts';

/** Scoring a match costs many times what finding it does, and words this common tell little apart. */
const MAX_SCORED = 500;
/** Ever narrower parts of a skill, as FTS5 column filters. */
const SCOPES = ['{name tags descriptions}', '{name}'];
/** The weights are in the order of the columns, and far enough apart that a column outranks the next. */
const WEIGHTS = sql`2000, 400, 80, 1`;

export function isMatch(index: SearchIndex, terms: string[]): SQL {
  return sql`+${skills.serial} in (${matching(index, matchExpression(terms))})`;
}

/**
 * The serials of all skills that match and pass the filter, best first. When too many match to be
 * scored, those that match in their labels come first, and of those the ones that match in their name.
 */
export function rankMatches(
  db: Database,
  index: SearchIndex,
  terms: string[],
  filter: SQL,
  best?: number,
): number[] {
  const whole = matchExpression(terms);
  const tiers: number[][] = [];
  for (const expression of [whole, ...SCOPES.map((scope) => `${scope}: (${whole})`)]) {
    const found = serialsOf(db, matching(index, expression));
    const isFew = found.length <= MAX_SCORED;
    tiers.unshift(
      isFew
        ? serialsOf(
            db,
            sql`${matching(index, expression)} order by bm25(${sql.identifier(index)}, ${WEIGHTS})`,
          )
        : found,
    );
    if (isFew) break;
  }
  if (best !== undefined && tiers.at(-1)?.includes(best)) tiers.unshift([best]);

  // Most searches filter out only the trash, so the skills left out are the shorter list.
  const leftOut = new Set(serialsOf(db, sql`select serial from ${skills} where not (${filter})`));
  const ranked = [];
  for (const tier of tiers) {
    for (const serial of tier) if (!leftOut.has(serial)) ranked.push(serial);
    if (tier !== tiers.at(-1)) for (const serial of tier) leftOut.add(serial);
  }
  return ranked;
}

function matching(index: SearchIndex, expression: string): SQL {
  const table = sql.identifier(index);
  return sql`select rowid as serial from ${table} where ${table} match ${expression}`;
}

/** As one JSON value, since thousands of rows take several times as long to hand over. */
function serialsOf(db: Database, query: SQL): number[] {
  const { list } = db.get<{ list: string }>(
    sql`select json_group_array(serial) as list from (${query})`,
  );
  return JSON.parse(list) as number[];
}
