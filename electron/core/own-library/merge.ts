import { isDeepStrictEqual } from 'node:util';
import { mergeText } from '#shared/drafts/merge-text.ts';
import { withFrontmatter } from '#shared/skill-md/compose.ts';
import type { Database } from '../database/connection.ts';
import type { Fields } from './tables.ts';

interface Sides {
  base: Fields;
  mine: Fields;
  theirs: Fields;
  /** The field that is merged by line. */
  body?: string;
}

/**
 * A worker's task: brings the catalog's changes into a copy. The member's edits stay, except where
 * both changed the same field, or the same lines of the body.
 */
export function mergeFields(_db: Database, { base, mine, theirs, body }: Sides) {
  const merged = Object.keys(theirs).map((name) => {
    const [was, own, next] = [base[name], mine[name], theirs[name]];
    if (isDeepStrictEqual(was, next)) return { name, value: own, conflicted: false };
    if (name !== body) {
      const isEdited = !isDeepStrictEqual(was, own) && !isDeepStrictEqual(own, next);
      return { name, value: next, conflicted: isEdited };
    }
    const { text, conflicted } = mergeText(String(was), String(own), String(next), 'theirs');
    return { name, value: text, conflicted };
  });

  const fields = Object.fromEntries(merged.map(({ name, value }) => [name, value]));
  const documentOf = ({ [body ?? '']: text, ...rest }: Fields) =>
    withFrontmatter(rest, typeof text === 'string' ? text : '');
  return {
    fields,
    before: documentOf(mine),
    after: documentOf(fields),
    conflicted: merged.some(({ conflicted }) => conflicted),
  };
}
