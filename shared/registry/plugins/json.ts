import { getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import { LIMITS } from '#shared/platform/limits.ts';

/** A JSON file of a plugin, with the position of each value. */
export interface JsonFile {
  path: string;
  text: string;
  /** As much as could be parsed. */
  root: Node | undefined;
  /** The line of the first fault, if the file is not JSON throughout. */
  faultLine: number | undefined;
  lineAt: (offset: number) => number;
}

export type JsonObject = Record<string, unknown>;

/** No agent's configuration nests like this, and what does would overflow the stack when copied. */
const MAX_DEPTH = 100;

/** `text` is undefined for a file that is not text. */
export function parseJson(path: string, text = ''): JsonFile {
  const errors: ParseError[] = [];
  let root: Node | undefined;
  try {
    if (text.length <= LIMITS.pluginJsonBytes) {
      root = parseTree(text.replace(/^\ufeff/, ' '), errors);
    }
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
  if (root && isTooDeep(root)) root = undefined;
  const lineAt = lineFinder(root ? text : '');
  const faultLine = root && errors.length === 0 ? undefined : lineAt(errors[0]?.offset ?? 0);
  return { path, text, root, faultLine, lineAt };
}

function isTooDeep(root: Node): boolean {
  let level = [root];
  for (let depth = 0; depth < MAX_DEPTH && level.length > 0; depth++) {
    level = level.flatMap(({ children = [] }) => children);
  }
  return level.length > 0;
}

function lineFinder(text: string): (offset: number) => number {
  const breaks = Array.from(text.matchAll(/\n/g), ({ index }) => index);
  return (offset) => {
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? 0) < offset) low = middle + 1;
      else high = middle;
    }
    return low + 1;
  };
}

/** Returns the values of a key, which may be written more than once. Agents take the last. */
export function valuesOf(node: Node | undefined, key: string): Node[] {
  const properties = node?.type === 'object' ? (node.children ?? []) : [];
  return properties.flatMap(
    ({ children: [name, value] = [] }) => (name?.value === key && value) || [],
  );
}

export function textAt(node: Node | undefined, key: string): string | undefined {
  const value = valuesOf(node, key).at(-1);
  return value?.type === 'string' ? String(value.value) : undefined;
}

/** A key may hold one thing or a list of them. */
export function listOf(node: Node): Node[] {
  return node.type === 'array' ? (node.children ?? []) : [node];
}

/** Lists a node and all within it, in the order of the text. */
export function descendantsOf(root: Node): Node[] {
  const nodes = [root];
  for (const { children = [] } of nodes) for (const child of children) nodes.push(child);
  return nodes.sort((a, b) => a.offset - b.offset);
}

/** Returns an object's node as a plain object, and an empty one for any other node. */
export function objectOf(node: Node | undefined): JsonObject {
  if (node?.type !== 'object') return {};
  return JSON.parse(JSON.stringify(getNodeValue(node))) as JsonObject;
}

export function placeOf({ path, lineAt }: JsonFile, { offset, length }: Node) {
  const [line, endLine] = [lineAt(offset), lineAt(offset + length)];
  return endLine > line ? { path, line, endLine } : { path, line };
}
