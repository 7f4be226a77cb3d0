import { isDeepStrictEqual } from 'node:util';

/**
 * Returns the fields that a request really changes, if any, so that the log shows no more than
 * happened.
 */
export function changedFields<Fields extends object>(
  current: NoInfer<Required<Fields>>,
  wanted: Fields,
): Fields | undefined {
  const changed = Object.entries(wanted).filter(
    ([name, value]) =>
      value !== undefined && !isDeepStrictEqual(value, current[name as keyof Fields]),
  );
  return changed.length > 0 ? (Object.fromEntries(changed) as Fields) : undefined;
}
