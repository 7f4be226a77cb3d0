import { extensionOf } from '#shared/platform/files/manifest.ts';
import { leadOf, type Detection } from './detectors.ts';
import type { TextFile } from './text-file.ts';

type Syntax = 'shell' | 'python' | 'javascript';

const SYNTAXES: [syntax: Syntax, extension: RegExp, shebang: RegExp][] = [
  ['python', /^pyw?$/, /^#!.*\b(?:python|uv)/],
  ['javascript', /^[cm]?[jt]sx?$/, /^#!.*\b(?:node|bun|deno|tsx)\b/],
  ['shell', /^(?:(?:ba|z|k)?sh|ps1)$/, /^#!.*sh\b/],
];
const REACH = 300;

/** Each takes what stands before a match on its line. A mark between quotes begins no comment. */
const OUTSIDE_QUOTES = String.raw`^(?:[^"'\x60\\]|"[^"\\]*"|'[^'\\]*')*?`;
const HASH_COMMENT = new RegExp(String.raw`${OUTSIDE_QUOTES}(?<![^\s;])#(?![>!])`);
const IN_COMMENT: Record<Syntax, RegExp> = {
  shell: HASH_COMMENT,
  python: HASH_COMMENT,
  javascript: new RegExp(String.raw`${OUTSIDE_QUOTES}(?<![^\s;])\/\/|^\s*\/?\*(?!.*\*\/)`),
};

const SHELL_DOWNLOAD = /^(?:curl|wget|iwr|irm|Invoke-)/i;
/** A line that only prints one quoted message, with a builtin or with the script's own logger. */
const PRINTS =
  /^[^"'`]*?\b(?:echo|printf|Write-\w+|throw|(?:log|print)_?\w*|info|warn(?:ing)?|err(?:or)?|die|fail)(?: -\w+)* (?:"(?:[^"`$\\]|\\.|\$(?!\())*"|'[^']*')(?: +1?>&2| -\w+ \w+)?(?:; *(?:exit|return) \d+)?[;} ]*\r?$/;
/** In Python and JavaScript a command is only a string, until it is handed to one of these. */
const USES_STRING =
  /(?:system|popen|subprocess\.\w+|exec\w*|spawn\w*|run\w*|call|shell|\bsh|write\w*|append\w*File\w*|\$) ?[(`][^)]*$/i;

/**
 * Judges again a danger that was found in a script, where a comment or a message only speaks of a
 * command. If the script runs that text after all, the analysis of its code says so.
 */
export function inScript(found: Detection, file: TextFile, start: number, end: number): Detection {
  const isCommand = found.kind.startsWith('remote-exec.');
  const syntax = (isCommand || found.kind === 'credential-access.sent') && syntaxOf(file);
  if (!syntax) return found;
  const lead = leadOf(file.text, start, REACH);
  if (lead.length === REACH) return found;
  const [rest = ''] = file.text.slice(start, start + REACH).split('\n', 1);
  if (IN_COMMENT[syntax].test(lead) && rest.length >= end - start - 1) {
    return { ...found, kind: isCommand ? 'remote-exec.comment' : 'credential-access.store' };
  }
  if (found.kind !== 'remote-exec.direct' || !SHELL_DOWNLOAD.test(rest)) return found;
  const isMessage =
    syntax === 'shell'
      ? isPrinted(lead, rest)
      : !USES_STRING.test(file.text.slice(Math.max(0, start - REACH), start));
  return isMessage ? { ...found, kind: 'remote-exec.message' } : found;
}

function isPrinted(lead: string, rest: string): boolean {
  const isQuoted = /["']/.test(lead) && !/\$\(|[|;]/.test(lead.replaceAll('||', ''));
  return isQuoted && rest.length < REACH && PRINTS.test(lead + rest);
}

function syntaxOf({ path, text }: TextFile): Syntax | undefined {
  const [extension, head] = [extensionOf(path), text.slice(0, 80)];
  const bySuffix = () => SYNTAXES.find(([, suffix]) => suffix.test(extension));
  if (/^(?:md|mdx|txt)$/.test(extension)) return undefined;
  return (SYNTAXES.find(([, , shebang]) => shebang.test(head)) ?? bySuffix())?.[0];
}
