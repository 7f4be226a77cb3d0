import { randomBytes } from 'node:crypto';
import { ulid } from 'ulid';

/** Makes an id such as `sub_01k…`, which sorts by time, for records that accumulate. */
export function timeOrderedId(prefix: string): string {
  return `${prefix}_${ulid(undefined, secureRandom()).toLowerCase()}`;
}

/** Makes an id of the prefix and 12 hex digits, for catalog entries and the like. */
export function shortId(prefix: string): string {
  return `${prefix}_${randomBytes(6).toString('hex')}`;
}

/** The package's default asks the system once for each character, which would slow a large push. */
function secureRandom(): () => number {
  const bytes = randomBytes(16).values();
  return () => (bytes.next().value ?? 0) / 256;
}
