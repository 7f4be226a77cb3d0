import { readFrontmatter } from './frontmatter.ts';
import { isKnownKey } from './known-keys.ts';

/** The names that the whole frontmatter gives with `&`, and those that it uses with `*`. */
interface Names {
  anchors: Set<string>;
  aliases: Set<string>;
}

type Reason = 'colon' | 'hash' | 'syntax';

const PROSE_KEY = /(?:description|summary|when[_-]to[_-]use|^argument-hint|^compatibility)$/i;
const STARTS_WITH_SYNTAX = /^(?:[[\]{},&*!|>'"%@`]|[-?:](?:\s|$))/;
const BLOCK_HEADER = /^[|>][\d+-]{0,2}(?:[ \t]+#.*)?[ \t]*(?:\r?\n|$)/;
const WELL_QUOTED = /^"(?:[^"\\]|\\["\\])*"[ \t\r\n]*$/;
/** A continuation line like this may as well be a key that was indented by mistake. */
const LINE_LIKE_A_KEY = /\n +[a-z][\w-]*:(?:\s|$)/;
const SYNTAX_FAULT = /^frontmatter-(?:yaml|unquoted|alias|tab)$/;

export const holdsProse = (key: string) => PROSE_KEY.test(key);

/** Puts a value in double quotes, if it is text that YAML would refuse or cut short. */
export function quoteIfMisread(
  key: string,
  written: string,
  names: Names,
): { reason: Reason; value: string } | undefined {
  if (BLOCK_HEADER.test(written) || WELL_QUOTED.test(written)) return undefined;
  const text = written.slice(0, startOfComment(key, written)).trimEnd();
  const reason = LINE_LIKE_A_KEY.test(text) ? undefined : whyMisread(key, text, written, names);
  if (!reason) return undefined;
  const after = written.slice(text.length).replace(/\p{Zs}/gu, ' ');
  return { reason, value: `"${text.replace(/["\\]/g, '\\$&')}"${after}` };
}

function whyMisread(key: string, text: string, written: string, names: Names): Reason | undefined {
  if (!STARTS_WITH_SYNTAX.test(text)) {
    if (/:(?:\s|$)/.test(text)) return 'colon';
    return /(?:^|[ \t\n])#/.test(text) ? 'hash' : undefined;
  }
  // A value over several lines is more likely a list or a map with a fault in it.
  if (text.includes('\n') && !holdsProse(key)) return undefined;
  if (text.match(/(?<=(?:^|[\s[,])\*)[\w-]+/g)?.some((name) => names.anchors.has(name))) {
    return undefined;
  }
  const alone = readFrontmatter(`---\nkey: ${written.replaceAll('\n', '\n ')}\n---\n`);
  if ('level' in alone) return SYNTAX_FAULT.test(alone.reason) ? 'syntax' : undefined;
  if (!holdsProse(key)) return undefined;

  // Values such as `!urgent Use…`, `&more…` or `[text] #channel` are valid YAML, but would lose a
  // word.
  const anchor = /^&(\S*)/.exec(text)?.[1];
  if (anchor === undefined ? /^!(?!!\w+\s)/.test(text) : !names.aliases.has(anchor)) {
    return 'syntax';
  }
  return /^\[[^\n]*\] #\S/.test(text) ? 'hash' : undefined;
}

/** Finds where the author's comment begins, or the value's length if every `#` in it is text. */
function startOfComment(key: string, value: string): number {
  const lines = value.trimEnd().split(/(?<=\n)/);
  while (lines.length > 1 && /^\s*(?:#\s|#?$)/.test(lines.at(-1) ?? '')) lines.pop();
  const last = lines.pop() ?? '';
  const start = lines.join('').length;
  for (const { index } of last.matchAll(/(?<=^|[ \t])#/g)) {
    if (isComment(key, last, index)) return start + index;
  }
  return start + last.length;
}

/**
 * To YAML every ` #` begins a comment, but people write `#releases` and `issue #12`. Where either
 * may be meant it counts as text, which loses nothing and is reported.
 */
function isComment(key: string, line: string, at: number): boolean {
  const isSpaced = /^\s?$/.test(line.charAt(at + 1));
  if (holdsProse(key)) return isSpaced && /(?:\t| {2})$/.test(line.slice(Math.max(0, at - 2), at));
  if (isSpaced) return true;
  if (key === 'license') return /^\S+\s+$/.test(line.slice(0, at));
  // An agent acts on a setting, so no part of a comment may become one: `allowed-tools: Read #, Bash`.
  if (isKnownKey(key)) return at > 0 || (key !== 'color' && key !== 'icon');
  return /^(?:true|false|v?[\d.]+)\s+$/.test(line.slice(0, at));
}
