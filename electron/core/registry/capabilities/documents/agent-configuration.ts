import type { Node } from 'jsonc-parser';
import { jsonReader, propertiesOf } from './json.ts';
import { startedBy } from './started-commands.ts';

export const AGENT_CONFIGURATION_PATHS =
  /(?:^|\/)(?:hooks|\.?mcp|\.lsp|monitors|\.[a-z]+-plugin\/plugin)\.json$|^(?:settings|hooks\/[^/]+)\.json$/i;

/** An entry's values are strings, or lists and tables of them. */
function shallowValue(node: Node | undefined): unknown {
  if (node?.type === 'array') return node.children?.map(({ value }): unknown => value);
  return node?.type === 'object'
    ? [...propertiesOf(node).values()].map(({ value }): unknown => value)
    : node?.value;
}

/** Reads the hooks, servers and monitors of a plugin. */
export const readAgentConfiguration = jsonReader((root) => {
  const nodes = [root];
  for (const node of nodes) {
    const isCredit =
      node.type === 'property' &&
      /^(?:author|repository|owner|bugs)$/.test(String(node.children?.[0]?.value));
    for (const child of isCredit ? [] : (node.children ?? [])) nodes.push(child);
  }
  return nodes
    .filter(({ type }) => type === 'object')
    .flatMap((entry) => {
      const properties = propertiesOf(entry);
      return startedBy((key) => shallowValue(properties.get(key))).map(({ key, action }) => ({
        node: properties.get(key) ?? entry,
        action,
      }));
    });
});
