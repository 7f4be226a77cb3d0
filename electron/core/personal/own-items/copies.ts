import { commit } from '#core/platform/commit.ts';
import type { Database } from '#core/platform/database/connection.ts';
import { failure } from '#shared/personal/errors.ts';
import { documentOf } from '#shared/personal/own-items/document.ts';
import type { SourceUpdate, TakeUpdate } from '#shared/personal/own-items/schemas.ts';
import { problemsOf } from '#shared/platform/errors/field-problems.ts';
import { restoreEndings, withoutEndings } from '#shared/platform/files/endings.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import type { Context } from '../context.ts';
import type { Kind, Source } from './kind.ts';
import { requireOwn, requireScope } from './scope.ts';
import { changeItem, digestOfFields, findOrigin, insertItem } from './store.ts';
import type { Fields } from './tables.ts';

export interface Copying {
  sourceId: string;
  workspaceId?: string;
  name?: string;
}

export function copySource(context: Context, kind: Kind, accountId: string, wanted: Copying) {
  return commit(context, (tx, now) => {
    const scope = requireScope(tx, accountId, wanted.workspaceId);
    const source = kind.findSource(tx, wanted.sourceId);
    if (!source) throw failure('source_not_found');
    source.assertCopyable?.();
    const name = wanted.name ?? source.name;
    const columns = { ...kind.columnsFor(context, source.fields), ...rememberedOf(source), name };
    return {
      id: insertItem(tx, kind, scope, columns, now),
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
  const merged = await context.workers.readers.run('mergeFields', sides);
  const { fields, conflicts } = merged;
  return {
    digest,
    before: documentOf(sides.mine),
    after: documentOf(fields),
    fields,
    conflicts,
    replacesEdits: merged.replacesEdits || kind.losesMore?.(row, fields) === true,
    leftBehind: source.leftBehind?.() ?? [],
  };
}

export async function takeUpdate(
  context: Context,
  kind: Kind,
  accountId: string,
  id: string,
  { digest, skip, resolutions = [] }: TakeUpdate,
): Promise<void> {
  const compareAsShown = () => {
    const compared = compare(context.db, kind, accountId, id);
    if (compared.digest !== digest) throw failure('source_update_changed');
    return compared;
  };
  const { sides } = compareAsShown();
  const merged = skip ? undefined : await context.workers.readers.run('mergeFields', sides);

  await commit(context, (tx, now) => {
    const { row, source } = compareAsShown();
    if (merged) source.assertCopyable?.();
    // A skip leaves the base alone, so that the next update brings these changes too.
    const columns = merged
      ? {
          ...kind.columnsFor(context, resolve(kind, merged, resolutions), row),
          ...rememberedOf(source),
          skippedSource: null,
        }
      : { skippedSource: digestOfFields(source.fields) };
    changeItem(tx, kind, accountId, row, columns, now);
  });
}

/**
 * Returns the fields to store. It throws while a conflict is open, so that no line is lost without
 * a choice.
 */
function resolve(
  kind: Kind,
  { fields, conflicts }: Pick<SourceUpdate, 'fields' | 'conflicts'>,
  resolutions: NonNullable<TakeUpdate['resolutions']>,
): Fields {
  const stray = resolutions.find(({ field }) => !conflicts.some((one) => one.field === field));
  if (stray) throw failure('merge_resolution_invalid', { path: stray.field });

  const resolved = { ...fields };
  for (const { field: path, marked } of conflicts) {
    const text = resolutions.find(({ field }) => field === path)?.text ?? marked;
    if (checkConflicts({ path, text }, 'copy', marked).length > 0) {
      throw failure('merge_unresolved', { path });
    }
    resolved[path] = restoreEndings(marked, withoutEndings(text));
  }

  const parsed = kind.text?.schema.safeParse(resolved);
  const [problem] = parsed?.error ? problemsOf(parsed.error) : [];
  if (problem) {
    const { field, message } = problem;
    throw failure.of('copy_update_invalid', { field, problem: message }, [problem]);
  }
  return (parsed?.data as Fields | undefined) ?? resolved;
}

function rememberedOf({ id, fields, columns }: Source) {
  return { ...columns, sourceId: id, sourceFields: fields };
}

/** The digest covers all three sides, so it fixes the result. */
function compare(db: Database, kind: Kind, accountId: string, id: string) {
  const row = requireOwn(db, kind.table, accountId, id);
  const origin = findOrigin(db, kind, row);
  if (!origin) throw failure('source_not_found');
  const { source, base } = origin;
  const sides = { base, mine: kind.fieldsOf(row), theirs: source.fields, body: kind.text?.body };
  return { row, source, sides, digest: digestOfFields(sides) };
}
