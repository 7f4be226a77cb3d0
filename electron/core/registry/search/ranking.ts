import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '#core/platform/database/connection.ts';
import { matchExpression, phraseExpression } from '#shared/registry/search/terms.ts';
import { skills } from '../skills/tables.ts';
import type { SearchIndex } from './indexing.ts';

/** Scoring a match costs many times what finding it does, and words this common tell little apart. */
const MAX_SCORED = 500;
/** Ever narrower parts of a skill, as FTS5 column filters. */
const [LABELS, NAME] = ['{name tags descriptions}', '{name}'];
/** The weights are in the order of the columns, and far enough apart that a column outranks the next. */
const WEIGHTS = sql`2000, 400, 80, 1`;

export function isMatch(index: SearchIndex, terms: string[]): SQL {
  return sql`+${skills.serial} in (${matching(index, matchExpression(terms))})`;
}

export function hasMatch(db: Database, index: SearchIndex, terms: string[]): boolean {
  return db.get(sql`${matching(index, matchExpression(terms))} limit 1`) !== undefined;
}

/**
 * Returns the serials of all skills that match and pass the filter, best first. The query as whole
 * words in a skill's labels counts most. When too many match to be scored, those that match in
 * their labels come first, and of those the ones that match in their name.
 */
export function rankMatches(
  db: Database,
  index: SearchIndex,
  terms: string[],
  filter: SQL,
  best?: number,
): number[] {
  const [whole, phrase] = [matchExpression(terms), phraseExpression(terms)];
  const rank = (expression: string, scored = expression) => {
    const found = serialsOf(db, matching(index, expression));
    if (found.length < 2 || found.length > MAX_SCORED) return found;
    const score = sql`bm25(${sql.identifier(index)}, ${WEIGHTS})`;
    return serialsOf(db, sql`${matching(index, scored)} order by ${score}`);
  };

  // The phrase finds nothing more. It raises the score of words that stand together.
  const tiers = [rank(whole, terms.length > 1 ? `${phrase} OR (${whole})` : whole)];
  for (const scope of [LABELS, NAME]) {
    if ((tiers[0]?.length ?? 0) > MAX_SCORED) tiers.unshift(rank(`${scope}: (${whole})`));
  }
  const exact = rank(`${LABELS}: ${phrase}`);
  tiers.unshift(exact.length > MAX_SCORED ? rank(`${NAME}: ${phrase}`) : exact);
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

/**
 * The serials are fetched as one JSON value, since thousands of rows take several times as long to
 * hand over.
 */
function serialsOf(db: Database, query: SQL): number[] {
  const { list } = db.get<{ list: string }>(
    sql`select json_group_array(serial) as list from (${query})`,
  );
  return JSON.parse(list) as number[];
}
