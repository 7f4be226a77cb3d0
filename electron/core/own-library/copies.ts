import { failure } from '#shared/errors/app-error.ts';
import type { SourceUpdate, TakeUpdate } from '#shared/own-library/schemas.ts';
import { commit, type Context } from '../context.ts';
import type { Database } from '../database/connection.ts';
import type { Kind, Source } from './kind.ts';
import { requireOwn, requireScope } from './scope.ts';
import { changeItem, digestOfFields, insertItem } from './store.ts';

export interface Copying {
  sourceId: string;
  workspaceId?: string;
  name?: string;
}

export function copySource(context: Context, kind: Kind, accountId: string, wanted: Copying) {
  return commit(context, kind.topics, (db, now) => {
    const scope = requireScope(db, accountId, wanted.workspaceId);
    const source = requireSource(db, kind, wanted.sourceId);
    source.assertCopyable?.();
    const name = wanted.name ?? source.name;
    const origin = { sourceId: source.id, sourceFields: source.fields };
    const columns = { ...kind.columnsFor(context, source.fields), ...origin, name };
    return {
      id: insertItem(db, kind, scope, columns, now),
      leftBehind: source.leftBehind?.() ?? [],
    };
  });
}

export async function showUpdate(
  context: Context,
  kind: Kind,
  accountId: string,
  id: string,
): Promise<SourceUpdate> {
  const { row, source, digest, sides } = compare(context.db, kind, accountId, id);
  const { before, after, fields, conflicted } = await context.workers.readers.run(
    'mergeFields',
    sides,
  );
  const replacesEdits = conflicted || kind.losesMore?.(row, fields) === true;
  return { digest, before, after, replacesEdits, leftBehind: source.leftBehind?.() ?? [] };
}

export async function takeUpdate(
  context: Context,
  kind: Kind,
  accountId: string,
  id: string,
  { digest, skip }: TakeUpdate,
): Promise<void> {
  const compareAsShown = () => {
    const compared = compare(context.db, kind, accountId, id);
    if (compared.digest !== digest) throw failure('source_update_changed');
    return compared;
  };
  const { sides } = compareAsShown();
  const merged = skip ? undefined : await context.workers.readers.run('mergeFields', sides);

  await commit(context, kind.topics, (db, now) => {
    const { row, source } = compareAsShown();
    if (merged) source.assertCopyable?.();
    // A skip leaves the base alone, so that the next update brings these changes too.
    const columns = merged
      ? {
          ...kind.columnsFor(context, merged.fields, row),
          sourceFields: source.fields,
          skippedSource: null,
        }
      : { skippedSource: digestOfFields(source.fields) };
    changeItem(db, kind, accountId, row, columns, now);
  });
}

/** The digest covers all three sides, so it fixes the result. */
function compare(db: Database, kind: Kind, accountId: string, id: string) {
  const row = requireOwn(db, kind.table, accountId, id);
  const source = requireSource(db, kind, row.sourceId ?? '');
  const [base, mine, theirs] = [row.sourceFields ?? {}, kind.fieldsOf(row), source.fields];
  const sides = { base, mine, theirs, body: kind.body };
  return { row, source, sides, digest: digestOfFields(sides) };
}

function requireSource(db: Database, kind: Kind, id: string): Source {
  const source = kind.findSource(db, id);
  if (!source) throw failure('source_not_found');
  return source;
}
