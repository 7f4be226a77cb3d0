import type { Assistant } from '#renderer/ui/monaco/assistant.ts';
import { isKnownKey, KNOWN_KEYS } from '#shared/registry/skill-md/known-keys.ts';
import { t } from './keys/words.ts';

/** The keys of the specification, which are listed first. Only some agents understand the others. */
const STANDARD_KEYS: string[] = KNOWN_KEYS.slice(0, 6);
const NESTED_KEYS = ['metadata', 'hooks'];
const CLOSING = /\n---[ \t]*\r?(?:\n|$)/;

/**
 * Finds the key that the cursor is in or about to start. This is looser than the parser, since
 * typing is under way.
 */
function keyAt(before: string, after: string) {
  const line = before.slice(before.lastIndexOf('\n') + 1);
  const isInFrontmatter = /^---[ \t]*\r?\n/.test(before) && !CLOSING.test(before);
  if (!isInFrontmatter || !/^(?:[a-z][\w-]*)?$/i.test(line)) return undefined;
  return { typed: line, rest: /^[\w-]*/.exec(after)?.[0] ?? '' };
}

export const frontmatterAssistant: Assistant = {
  complete(before, after) {
    const { typed } = keyAt(before, after) ?? {};
    if (typed === undefined || /^[^\r\n]*:/.test(after)) return undefined;
    const [yaml = ''] = (before + after).split(CLOSING, 1);
    const options = KNOWN_KEYS.filter((key) => !yaml.includes(`\n${key}:`)).map((key) => ({
      label: key,
      help: t(key),
      insert: NESTED_KEYS.includes(key) ? `${key}:\n  ` : `${key}: `,
    }));
    return { typed: typed.length, options };
  },
  explain(before, after) {
    const { typed = '', rest = '' } = keyAt(before, after) ?? {};
    const key = typed + rest;
    if (!isKnownKey(key)) return undefined;
    return `${t(key)}\n\n${t(STANDARD_KEYS.includes(key) ? 'standard' : 'extension')}`;
  },
};
