import { codeOf } from '#renderer/platform/errors.ts';
import { t } from './words.ts';

/**
 * Saves a dialog's fields. Only those that it changed are sent, so that someone else's change to another
 * stays. If there was such a change, the first try says so, and the second goes through.
 */
export function dialogSaver<Fields extends object>(opened: Fields, revision?: number) {
  const before = new Map(
    Object.entries(opened).map(([name, value]) => [name, JSON.stringify(value)]),
  );
  let expectedRevision = revision;

  return async <Saved>(
    fields: Fields,
    update: (changes: Partial<Fields> & { expectedRevision?: number }) => Promise<Saved>,
  ) => {
    const changed = Object.entries(fields).filter(
      ([name, value]) => JSON.stringify(value) !== before.get(name),
    );
    const changes = Object.fromEntries(changed) as Partial<Fields>;
    return update({ ...changes, expectedRevision }).catch((error: unknown) => {
      if (codeOf(error) !== 'edit_conflict') throw error;
      expectedRevision = undefined;
      throw new Error(t('changedMeanwhile'));
    });
  };
}
