/** The frontmatter keys of the Agent Skills specification and of the agents that extend it. */
export const KNOWN_KEYS = [
  'name',
  'description',
  'license',
  'compatibility',
  'metadata',
  'allowed-tools',
  'version',
  'when_to_use',
  'argument-hint',
  'arguments',
  'disable-model-invocation',
  'user-invocable',
  'disallowed-tools',
  'model',
  'effort',
  'context',
  'agent',
  'background',
  'hooks',
  'paths',
  'shell',
  'globs',
  'icon',
  'color',
  'command-dispatch',
  'command-tool',
  'command-arg-mode',
] as const;

export function isKnownKey(key: string): key is (typeof KNOWN_KEYS)[number] {
  return KNOWN_KEYS.some((known) => known === key);
}
