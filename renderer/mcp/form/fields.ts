import { MCP_DEFAULTS } from '#shared/mcp/servers/limits.ts';
import type { McpServer, NewServer } from '#shared/mcp/servers/schemas.ts';
import { BLANK_TARGET } from '#shared/mcp/servers/target.ts';

export type ServerFields = Required<NewServer>;

const BLANK: ServerFields = {
  name: '',
  icon: '',
  description: '',
  toolPrefix: '',
  oauthScopes: [],
  includeTools: null,
  excludeTools: [],
  ...MCP_DEFAULTS,
  ...BLANK_TARGET,
};

/** What the form may change of a server. */
export function fieldsOf(server?: McpServer): ServerFields {
  const editable = Object.entries(server ?? {}).filter(([name]) => name in BLANK);
  return { ...BLANK, ...Object.fromEntries(editable) };
}

/** The form's fields without those that a member's own server cannot have. */
export function ownFieldsOf({ transport, ...fields }: ServerFields) {
  const {
    command: _command,
    args: _args,
    cwd: _cwd,
    env: _env,
    toolRefreshIntervalMs: _refresh,
    ...kept
  } = fields;
  return { ...kept, transport: transport === 'stdio' ? undefined : transport };
}
