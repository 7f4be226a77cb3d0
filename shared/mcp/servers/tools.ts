import { estimateTokens } from '#shared/registry/skill-md/tokens.ts';
import { isJsonObject, type SideEffectLevel, type Tool } from './schemas.ts';

/** Estimates the tokens in the parts of each definition that a client hands to its model. */
export function tokenCostOf(tools: Tool[]): number {
  const costs = tools.map(({ name, description, inputSchema }) =>
    estimateTokens(JSON.stringify({ name, description, inputSchema })),
  );
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** A server's word that a tool only reads counts once an admin has accepted that definition. */
export function sideEffectOf(
  tool: Tool,
  usual: SideEffectLevel,
  isAccepted: boolean,
): SideEffectLevel {
  const { readOnlyHint, destructiveHint } = isJsonObject(tool.annotations) ? tool.annotations : {};
  if (readOnlyHint === true) return isAccepted ? 'none' : usual;
  return destructiveHint === true ? 'irreversible' : usual;
}

export function descriptionOf({ description }: Record<string, unknown>): string {
  return typeof description === 'string' ? description : '';
}
