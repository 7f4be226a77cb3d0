// How credentials pass between scripts that start one another. A script is known by its file's name.
import { baseName, writes } from '../commands/meaning.ts';
import type { Action } from '../effects.ts';
import { credentialStoreAt, isPersonalStore } from '../sensitive-paths.ts';
import { normalizePath } from '../targets.ts';
import { known, unknown, type Origin, type Value } from '../values.ts';

export const STANDARD_OUTPUT = '/dev/stdout';

/** What a script prints, as if that were a file. */
export const outputOf = (script: string): Origin => ({
  kind: 'file',
  name: `${baseName(script)}>`,
});

/**
 * The stores that a value came from. A single key is left out: scripts hand those on all the time,
 * and which argument becomes which is not followed.
 */
export function storesIn({ origins = [] }: Value): Value | undefined {
  const stores = origins.filter(
    ({ kind, name }) =>
      name === '*' ||
      (kind === 'file' && isPersonalStore(credentialStoreAt(normalizePath(name)) ?? '')),
  );
  return stores.length > 0 ? unknown(...stores) : undefined;
}

export function prints(value: Value): Action[] {
  const stores = storesIn(value);
  return stores ? writes([known(STANDARD_OUTPUT)], stores) : [];
}
