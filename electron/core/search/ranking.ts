import { sql, type SQL } from 'drizzle-orm';
import { matchExpression } from '#shared/search/terms.ts';
import type { Database } from '../database/connection.ts';
import { skills } from '../skills/tables.ts';

/** Scoring a match costs many times what finding it does, and words this common tell little apart. */
const MAX_SCORED = 1000;
/** Ever narrower parts of a skill, as FTS5 column filters. */
const SCOPES = ['{name tags descriptions}', '{name}'];
/** The weights are in the order of the columns, and far enough apart that a column outranks the next. */
const SCORE = sql`bm25(skill_search, 2000, 400, 80, 1)`;

const matching = (expression: string) =>
  sql`select rowid from skill_search where skill_search match ${expression}`;

export function isMatch(terms: string[]): SQL {
  return sql`+${skills.serial} in (${matching(matchExpression(terms))})`;
}

/**
 * The serials of all skills that match and pass the filter, best first. When too many match, those
 * that match in their labels or name come first, and only the first few enough are scored.
 */
export function rankMatches(db: Database, terms: string[], filter: SQL, best?: number): number[] {
  const serialsOf = (query: SQL) => {
    const [[json]] = db.values<[string]>(sql`select json_group_array(rowid) from (${query})`) as [
      [string],
    ];
    return JSON.parse(json) as number[];
  };
  const whole = matchExpression(terms);

  const tiers: number[][] = [];
  for (const expression of [whole, ...SCOPES.map((scope) => `${scope}: (${whole})`)]) {
    const found = serialsOf(matching(expression));
    const isFew = found.length <= MAX_SCORED;
    tiers.unshift(isFew ? serialsOf(sql`${matching(expression)} order by ${SCORE}, rowid`) : found);
    if (isFew) break;
  }
  const allowed = new Set(serialsOf(sql`select serial as rowid from ${skills} where ${filter}`));
  // Deleting also keeps a skill from appearing again in a later tier.
  return [best ?? 0, ...tiers.flat()].filter((serial) => allowed.delete(serial));
}
