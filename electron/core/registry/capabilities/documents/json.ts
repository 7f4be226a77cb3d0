import { parseTree, type Node, type ParseError } from 'jsonc-parser';
import { lineCounter } from '#shared/registry/checks/text-file.ts';
import type { Action, Reader } from '../effects.ts';
import { TooComplexError } from '../parser.ts';

interface Placed {
  node: Node;
  action: Action;
}

/** Makes a reader of a JSON file. Whatever can be parsed is read, and a fault is listed as unread. */
export const jsonReader =
  (read: (root: Node) => Placed[]): Reader =>
  (text) => {
    const errors: ParseError[] = [];
    let placed: Placed[];
    try {
      const root = parseTree(text, errors, { allowTrailingComma: true });
      placed = root ? read(root) : [];
    } catch (error) {
      return Promise.reject(error instanceof RangeError ? new TooComplexError() : (error as Error));
    }
    const lineAt = lineCounter(text);
    const effects = placed
      .sort((a, b) => a.node.offset - b.node.offset)
      .map(({ node, action }) => ({ ...action, line: lineAt(node.offset) }));
    const unparsedLine = errors[0] && lineCounter(text)(errors[0].offset);
    return Promise.resolve({ effects, ...(unparsedLine && { unparsedLine }) });
  };

/** An object's values by their keys. Of a repeated key the last counts, as in `JSON.parse`. */
export function propertiesOf(node: Node | undefined): Map<string, Node> {
  const properties = node?.type === 'object' ? (node.children ?? []) : [];
  return new Map(
    properties.flatMap(({ children: [key, value] = [] }) =>
      key && value ? [[String(key.value), value] as const] : [],
    ),
  );
}
