import { isDeepStrictEqual } from 'node:util';
import type { Database } from '#core/platform/database/connection.ts';
import { mergeText } from '#shared/registry/merge/text.ts';
import type { Fields } from './tables.ts';

interface Sides {
  base: Fields;
  mine: Fields;
  theirs: Fields;
  /** The long text of a skill or a prompt. A server has none. */
  body?: string;
}

/**
 * Merges the catalog's changes into a copy, in a worker. Where both changed the same lines of a
 * skill or a prompt, they are marked as a conflict, and its own icon stays. A server's fields are
 * settings, which the catalog's replace.
 */
export function mergeFields(_db: Database, { base, mine, theirs, body }: Sides) {
  const fields: Fields = {};
  const conflicts: { field: string; marked: string }[] = [];
  let replacesEdits = false;

  // A server's setting is absent while it has its usual value.
  for (const field of Object.keys({ ...theirs, ...mine })) {
    const [was, own, next] = [base[field], mine[field], theirs[field]];
    if (isDeepStrictEqual(was, next) || isDeepStrictEqual(own, next)) fields[field] = own;
    else if (isDeepStrictEqual(was, own)) fields[field] = next;
    else if (body === undefined) [fields[field], replacesEdits] = [next, true];
    else if (field === 'icon') fields[field] = own;
    else {
      const { text, conflicted } = mergeText(String(was), String(own), String(next), 'copy');
      fields[field] = text;
      if (conflicted) conflicts.push({ field, marked: text });
    }
  }
  const stated = Object.entries(fields).filter(([, value]) => value !== undefined);
  return { fields: Object.fromEntries(stated), conflicts, replacesEdits };
}
