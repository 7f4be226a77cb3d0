import { getNodePath, getNodeValue, type Node } from 'jsonc-parser';
import type { PluginFormat } from './formats.ts';
import {
  descendantsOf,
  listOf,
  objectOf,
  placeOf,
  textAt,
  valuesOf,
  type JsonFile,
} from './json.ts';
import type { HookPart, ServerPart } from './part-types.ts';

type StartedType = (HookPart | ServerPart)['type'];

/** An entry's command under each key that may hold one. Copilot has one for each shell. */
const COMMAND_KEYS = ['command', 'bash', 'powershell', 'headersHelper'];
const ADDRESS_KEYS = ['url', 'httpUrl', 'serverUrl'];
const PROMPT_KEYS = ['prompt', 'server', 'tool', 'modules'];
/** These hold names that the author chose, so a key `command` in them starts nothing. */
const NAMED_VALUES = ['env', 'headers', 'http_headers', 'input', 'initializationOptions'];

/**
 * Lists the hooks or servers under a node. An entry is known by its keys alone, so that a new event
 * or a new wrapping hides nothing. A string is a bundle, an address or a file outside the plugin,
 * and is itself what gets run.
 */
export function readStartedParts(
  type: StartedType,
  file: JsonFile,
  root: Node,
  formats: PluginFormat[],
): (HookPart | ServerPart)[] {
  return descendantsOf(root).flatMap((node) => {
    const action = node === root && node.type === 'string' ? pointerTo(node) : actionOf(node);
    if (!action) return [];
    const keys = getNodePath(node).filter((key) => typeof key === 'string');
    const { prompt, ...target } = action;
    const part = { ...placeOf(file, node), ...target, formats, config: objectOf(node) };
    if (type !== 'hook') {
      const name = (type === 'monitor' ? textAt(node, 'name') : undefined) ?? keys.at(-1) ?? '';
      return { ...part, type, name, command: part.command ?? prompt };
    }
    const event = keys.find((key) => key !== 'hooks') ?? '';
    return { ...part, type, name: event, event, matcher: matcherOf(node), prompt };
  });
}

interface Action {
  command?: string;
  url?: string;
  prompt?: string;
}

function pointerTo(node: Node): Action {
  const text = String(node.value);
  return /^https?:/i.test(text) ? { url: text } : { command: text };
}

function actionOf(node: Node): Action | undefined {
  if (node.type !== 'object' || holdsNamedValues(node)) return undefined;
  const action = {
    command: commandOf(node),
    url: wordsAt(node, ADDRESS_KEYS).join(' ') || undefined,
    prompt: wordsAt(node, PROMPT_KEYS).join(' ') || undefined,
  };
  return Object.values(action).some(Boolean) ? action : undefined;
}

/** A server may itself be called `env`, so the key counts only within an entry. */
function holdsNamedValues(node: Node): boolean {
  const [key, owner] = [node.parent?.children?.[0], node.parent?.parent];
  const isInEntry = owner && wordsAt(owner, [...COMMAND_KEYS, ...ADDRESS_KEYS]).length > 0;
  return Boolean(isInEntry) && NAMED_VALUES.includes(String(key?.value));
}

function wordsAt(node: Node, keys: string[]): string[] {
  return keys
    .flatMap((key) => valuesOf(node, key))
    .flatMap(listOf)
    .filter(({ children }) => !children)
    .map((value) => String(getNodeValue(value)));
}

/** Each command of an entry that has several stands on a line of its own. */
function commandOf(node: Node): string | undefined {
  const args = wordsAt(node, ['args']).map(quoteWord);
  const lines = COMMAND_KEYS.map((key) =>
    [...wordsAt(node, [key]), ...(key === 'command' ? args : [])].join(' '),
  );
  return lines.filter(Boolean).join('\n') || undefined;
}

function quoteWord(word: string): string {
  return /^[^\s"'`;&|<>()]+$/.test(word) ? word : JSON.stringify(word);
}

/** In the nested shape, the matcher stands in the group around the hook. */
function matcherOf(entry: Node): string | undefined {
  const group = entry.parent?.parent?.parent;
  return textAt(entry, 'matcher') ?? textAt(group, 'matcher');
}
