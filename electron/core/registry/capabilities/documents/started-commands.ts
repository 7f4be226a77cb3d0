import type { Action } from '../effects.ts';
import { concat, known, variable, type Value } from '../values.ts';

const SHELL_OF_KEY = {
  command: 'shell',
  bash: 'shell',
  powershell: 'powershell',
  headersHelper: 'shell',
};
const VARIABLE = /\$\{(?:env:)?(\w+)(?::-([^}]{0,200}))?\}|\$(\w+)/g;

/**
 * What an agent does with one entry of its configuration: a hook, a server, a monitor or a status
 * line. An entry is known by its keys alone, so that a new event or a new wrapping hides nothing.
 */
export function startedBy(valueOf: (key: string) => unknown): { key: string; action: Action }[] {
  const [args, url] = [valueOf('args'), valueOf('url')];
  const found: { key: string; action: Action }[] = [];
  for (const [key, language] of Object.entries(SHELL_OF_KEY)) {
    const command = valueOf(key);
    if (typeof command !== 'string') continue;
    const text =
      key === 'command' && Array.isArray(args)
        ? [command, ...(args as unknown[])].map(quote).join(' ')
        : command;
    const shell = valueOf('shell') === 'powershell' ? 'powershell' : language;
    found.push({ key, action: { kind: 'code', language: shell, source: known(text) } });
  }
  const isRemote =
    typeof url === 'string' &&
    /^"(?:https?|sse|ws|streamable-?http)"$/i.test(JSON.stringify(valueOf('type') ?? 'http'));
  if (found.length === 0 && !isRemote) return [];

  const expand = (key: string, text: string): Value => {
    const pieces = text.split(VARIABLE);
    const values: Value[] = [];
    for (let at = 0; at < pieces.length; at += 4) {
      const [literal = '', braced, fallback, bare] = pieces.slice(at, at + 4);
      const name = braced ?? bare;
      values.push(known(literal));
      if (!name) continue;
      if (!name.startsWith('CLAUDE_')) {
        found.push({ key, action: { kind: 'environment', name: known(name) } });
      }
      values.push(variable(name, known(fallback ?? '')));
    }
    return concat(values);
  };
  const expandAll = (key: string) =>
    concat(
      Object.values(valueOf(key) ?? {}).map((text) =>
        expand(key, typeof text === 'string' ? text : ''),
      ),
    );
  expandAll('env');
  if (isRemote) {
    const action: Action = {
      kind: 'network',
      url: expand('url', url),
      data: known(''),
      headers: expandAll('headers'),
    };
    found.push({ key: 'url', action });
  }
  return found;
}

/** No shell sees these words, but the agent does fill in `${NAME}`. */
const quote = (word: unknown) => `"${String(word).replace(/["`\\]|\$(?!\{)/g, '\\$&')}"`;
