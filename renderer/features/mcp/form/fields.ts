import { MCP_DEFAULTS } from '#shared/mcp/limits.ts';
import type { McpServer, NewServer } from '#shared/mcp/schemas.ts';
import { BLANK_TARGET } from '#shared/mcp/target.ts';

export type ServerFields = Required<NewServer>;

const BLANK: ServerFields = {
  name: '',
  icon: '',
  description: '',
  toolPrefix: '',
  ...MCP_DEFAULTS,
  ...BLANK_TARGET,
};

/** What the form may change of a server. */
export function fieldsOf(server?: McpServer): ServerFields {
  const editable = Object.entries(server ?? {}).filter(([name]) => name in BLANK);
  return { ...BLANK, ...Object.fromEntries(editable) };
}
