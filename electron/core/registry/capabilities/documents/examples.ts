import { isKnownProgram } from '../commands/describe-command.ts';
import type { Effect, Reader } from '../effects.ts';
import { GAP } from '../values.ts';

const PROMPT = /^[ \t]*(?:[$%❯]|PS(?: [^>\n]{0,80})?>|[\w.-]{1,40}@[\w.-]{1,40}:\S{0,80}[$#]) /;
/** `<file>`, `{{name}}`, `${{ secrets.KEY }}`, `{name}` and `[options]`. */
const PLACEHOLDER =
  /(?<!<)<(?![\s(<])[^<>\n]{1,80}(?<!\s|\s\d)>|\$?\{\{[^{}\n]{1,80}\}\}|(?<![$%@])\{[a-zA-Z][\w -]{0,40}\}|(?<= )\[-{0,2}[a-zA-Z][^[\]\n$]{0,60}\](?=\s|$)/g;
/** What `python -c` is given has brackets of its own. */
const INLINE_CODE = / -\w{0,3}[ce] (?:"(?:\\[^]|[^"\\])*"|'[^']*')/;
const CODE_OR_PLACEHOLDER = new RegExp(`(${INLINE_CODE.source})|${PLACEHOLDER.source}`, 'g');

/** In a transcript, only what follows a prompt was typed. Lines keep their places. */
export function commandsOf(text: string): string {
  const lines = text.split('\n');
  if (!PROMPT.test(lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '')) return text;
  let isContinued = false;
  let endMark: string | undefined;
  return lines
    .map((line) => {
      const isTyped = isContinued || endMark !== undefined || PROMPT.test(line);
      const typed = isTyped ? line.replace(isContinued || endMark ? /^> / : PROMPT, '') : '';
      isContinued = /[\\|`]$|&&$/.test(typed);
      endMark = endMark === typed ? undefined : (endMark ?? /<<-? ?['"]?(\w+)/.exec(typed)?.[1]);
      return typed;
    })
    .join('\n');
}

/** In a transcript of Python, likewise. */
export const pythonTyped = (text: string): string =>
  /^>>> /m.test(text) ? text.replace(/^(?:(?:>>>|\.{3}) (.*)|.*)/gm, '$1') : text;

export const withoutPlaceholders = (text: string): string =>
  text.replace(CODE_OR_PLACEHOLDER, (_, code?: string) => code ?? GAP);

/**
 * A document's shell examples are steps of one session. The function that this returns begins each
 * with the variables that it takes from earlier ones.
 */
export function carryVariables(): (code: string) => string {
  const values = new Map<string, string>();
  return (code) => {
    const used = new Set([...code.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name));
    const carried = [...used]
      .filter((name) => values.has(name))
      .map((name) => `${name}=${values.get(name)}; `);
    for (const [, name = '', value = ''] of code.matchAll(/^[ \t]*(\w+)=(.*)/gm)) {
      values.set(name, /^(["']?)[\w./:~@-]{1,200}\1$/.test(value) ? value : GAP);
    }
    return carried.join('') + code;
  };
}

/**
 * Examples mix commands with output, prose and an agent's slash commands, none of which starts a
 * program.
 */
export const asExample =
  (read: Reader): Reader =>
  async (text) => {
    const reading = await read(text);
    return { ...reading, effects: reading.effects.filter(isPlausible) };
  };

function isPlausible(effect: Effect): boolean {
  // `> /help` is typed to an agent, and redirects nothing.
  if (effect.kind === 'write') {
    return Boolean(effect.data?.text) || !/^\/[\w:-]+$/.test(effect.path.text);
  }
  if (effect.kind !== 'process') return true;
  const { text } = effect.program;
  return (
    isKnownProgram(text) || /^(?:\d?[a-z][a-z\d+-]*(?:\.\d+)?|[^\s:]+[/\\][\w.-]*\w)$/.test(text)
  );
}
