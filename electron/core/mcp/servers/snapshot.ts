import { createHash } from 'node:crypto';
import { isJsonObject, type HeldTool, type Tool } from '#shared/mcp/servers/schemas.ts';
import { tokenCostOf } from '#shared/mcp/servers/tools.ts';
import type { ServerRow } from './tables.ts';

type Lists = Pick<ServerRow, 'discoveredTools' | 'acceptedTools'>;

/** A faulty server may list several tools under one name. They are judged together. */
export function byName(tools: Tool[]): Map<string, Tool[]> {
  return Map.groupBy(tools, ({ name }) => name);
}

/** The canonical form is equal for definitions that differ only in the order of their keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part: unknown) =>
    isJsonObject(part)
      ? Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)))
      : part,
  );
}

/** Returns the listed and the accepted tools, with the columns that follow from them. */
export function snapshotOf({ discoveredTools, acceptedTools }: Lists) {
  const [discovered, accepted] = [
    byName(discoveredTools),
    byName(acceptedTools ?? discoveredTools),
  ];
  const heldTools = [...new Set([...discovered.keys(), ...accepted.keys()])].flatMap(
    (name): HeldTool[] => {
      const [before, after] = [accepted.get(name), discovered.get(name)];
      if (!before || !after) return [{ name, change: after ? 'added' : 'removed' }];
      return canonical(before) === canonical(after) ? [] : [{ name, change: 'modified' }];
    },
  );
  const digest = createHash('sha256')
    .update(canonical(Object.fromEntries(discovered)))
    .digest('hex');
  return {
    discoveredTools,
    acceptedTools,
    heldTools,
    digest,
    tokenCost: tokenCostOf(discoveredTools),
  };
}

/**
 * Returns the tools that anyone outside the tester gets. A tool that changed is held back whole,
 * since the old one is gone.
 */
export function offeredTools(server: ServerRow): Tool[] {
  const { includeTools, excludeTools } = server;
  const [included, excluded] = [includeTools && new Set(includeTools), new Set(excludeTools)];
  return unchangedTools(server).filter(
    ({ name }) => (included?.has(name) ?? true) && !excluded.has(name),
  );
}

function unchangedTools({ acceptedTools, heldTools }: ServerRow): Tool[] {
  const held = new Set(heldTools.map(({ name }) => name));
  return (acceptedTools ?? []).filter(({ name }) => !held.has(name));
}

export function isAccepted(server: ServerRow, tool: Tool): boolean {
  return unchangedTools(server).some(
    (accepted) => accepted.name === tool.name && canonical(accepted) === canonical(tool),
  );
}

export function afterAccepting({ discoveredTools, acceptedTools }: Lists, names?: string[]) {
  const isChosen = ({ name }: Tool) => names?.includes(name) ?? true;
  const kept = (acceptedTools ?? []).filter((tool) => !isChosen(tool));
  return snapshotOf({
    discoveredTools,
    acceptedTools: [...kept, ...discoveredTools.filter(isChosen)],
  });
}
