import type { Named } from '#shared/registry/kinds/kind.ts';

/** Where the owner installs a skill or a plugin on this computer. */
export function installPageOf({ kind, name }: Named) {
  const query = kind === 'plugin' ? { tab: 'plugins', plugin: name } : { tab: 'agents', q: name };
  return { path: '/computer', query };
}
