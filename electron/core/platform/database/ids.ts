import { randomBytes } from 'node:crypto';
import { ulid } from 'ulid';

/** For records that accumulate, such as `sub_01k…`. */
export function timeOrderedId(prefix: string): string {
  return `${prefix}_${ulid(undefined, secureRandom()).toLowerCase()}`;
}

/** For catalog entries and the like: the prefix and 12 hex digits. */
export function shortId(prefix: string): string {
  return `${prefix}_${randomBytes(6).toString('hex')}`;
}

/** The library's default asks the system once for each character, which a large push would feel. */
function secureRandom(): () => number {
  const bytes = randomBytes(16).values();
  return () => (bytes.next().value ?? 0) / 256;
}
