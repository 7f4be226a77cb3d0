import { stringify as toToml } from 'smol-toml';
import type { Client, ExportedSetting } from '#shared/mcp/config/schemas.ts';
import { isClientVariable } from '#shared/mcp/servers/client-variables.ts';
import type { Target, Transport } from '#shared/mcp/servers/schemas.ts';

/** A server as it is to be written. A setting is undefined unless it says something. */
export interface Described extends Pick<
  Target,
  'transport' | 'url' | 'headers' | 'command' | 'args' | 'env'
> {
  description?: string;
  cwd?: string;
  connectTimeoutMs?: number;
  callTimeoutMs?: number;
  oauthClientId?: string;
  oauthClientSecret?: string;
  oauthScopes?: string[];
  includeTools?: string[];
  excludeTools?: string[];
  disabled?: true;
}

interface Format {
  file: string;
  transports: Transport[];
  /** Writes a variable in the client's syntax. It is absent where the client expands no variables. */
  variable?: (name: string) => string;
  /** Whether the client reads `${NAME:-default}`. */
  hasDefaults?: true;
  /** The settings that `entry` writes. Any other is reported. */
  carries: ExportedSetting[];
  entry(server: Described): object;
  document(entries: object): string;
}

const ALL: Transport[] = ['http', 'sse', 'stdio'];

export const plain = (name: string) => `\${${name}}`;
const fromEnv = (name: string) => `\${env:${name}}`;
const jsonUnder = (key: string) => (entries: object) =>
  `${JSON.stringify({ [key]: entries }, null, 2)}\n`;

/** Clients ignore less than a second, or take such a number for seconds. */
const timeoutOf = ({ callTimeoutMs }: Described) => callTimeoutMs && Math.max(callTimeoutMs, 1000);
const inSeconds = (ms?: number) => ms && ms / 1000;

export const FORMATS: Record<Client, Format> = {
  'claude-code': {
    file: '.mcp.json',
    transports: ALL,
    variable: plain,
    hasDefaults: true,
    carries: ['callTimeoutMs', 'oauthClientId', 'oauthScopes'],
    entry: (server) => ({
      type: server.transport,
      ...whereIs(server),
      timeout: timeoutOf(server),
      oauth: unlessEmpty({ clientId: server.oauthClientId, scopes: server.oauthScopes?.join(' ') }),
    }),
    document: jsonUnder('mcpServers'),
  },
  'claude-desktop': {
    file: 'claude_desktop_config.json',
    transports: ['stdio'],
    carries: [],
    entry: whereIs,
    document: jsonUnder('mcpServers'),
  },
  cursor: {
    file: '.cursor/mcp.json',
    transports: ALL,
    variable: fromEnv,
    carries: ['oauthClientId', 'oauthClientSecret', 'oauthScopes'],
    entry: (server) => ({
      type: server.transport === 'sse' ? 'sse' : undefined,
      ...whereIs(server),
      auth: unlessEmpty({
        CLIENT_ID: server.oauthClientId,
        CLIENT_SECRET: server.oauthClientSecret,
        scopes: server.oauthScopes,
      }),
    }),
    document: jsonUnder('mcpServers'),
  },
  vscode: {
    file: '.vscode/mcp.json',
    transports: ALL,
    // VS Code does not hand a server that uses `${input:…}` on to Copilot's agent.
    variable: fromEnv,
    carries: ['cwd', 'oauthClientId'],
    entry: (server) => ({
      type: server.transport,
      ...whereIs(server),
      cwd: server.cwd,
      oauth: unlessEmpty({ clientId: server.oauthClientId }),
    }),
    document: jsonUnder('servers'),
  },
  copilot: {
    file: '~/.copilot/mcp-config.json',
    transports: ALL,
    variable: plain,
    hasDefaults: true,
    carries: ['cwd', 'callTimeoutMs', 'oauthClientId', 'includeTools'],
    entry: (server) => ({
      type: server.transport,
      ...whereIs(server),
      cwd: server.cwd,
      timeout: timeoutOf(server),
      oauthClientId: server.oauthClientId,
      tools: server.includeTools?.filter((name) => !server.excludeTools?.includes(name)) ?? ['*'],
    }),
    document: jsonUnder('mcpServers'),
  },
  'gemini-cli': {
    file: '~/.gemini/settings.json',
    transports: ALL,
    variable: plain,
    hasDefaults: true,
    carries: [
      'cwd',
      'callTimeoutMs',
      'oauthClientId',
      'oauthClientSecret',
      'oauthScopes',
      'includeTools',
      'excludeTools',
    ],
    entry(server) {
      const oauth = unlessEmpty({
        clientId: server.oauthClientId,
        clientSecret: server.oauthClientSecret,
        scopes: server.oauthScopes,
      });
      return {
        type: server.transport === 'stdio' ? undefined : server.transport,
        ...whereIs(server),
        cwd: server.cwd,
        description: server.description,
        timeout: timeoutOf(server),
        oauth: oauth && { enabled: true, ...oauth },
        includeTools: server.includeTools,
        excludeTools: server.excludeTools,
      };
    },
    document: jsonUnder('mcpServers'),
  },
  codex: {
    file: '~/.codex/config.toml',
    transports: ['http', 'stdio'],
    carries: [
      'cwd',
      'connectTimeoutMs',
      'callTimeoutMs',
      'oauthClientId',
      'oauthScopes',
      'includeTools',
      'excludeTools',
      'disabled',
    ],
    entry: (server) => ({
      ...(server.transport === 'stdio' ? codexProgram(server) : codexAddress(server)),
      enabled: server.disabled && false,
      startup_timeout_sec: inSeconds(server.connectTimeoutMs),
      tool_timeout_sec: inSeconds(server.callTimeoutMs),
      enabled_tools: server.includeTools,
      disabled_tools: server.excludeTools,
      scopes: server.oauthScopes,
      oauth: unlessEmpty({ client_id: server.oauthClientId }),
    }),
    document: (entries) => `${toToml({ mcp_servers: entries }).trim()}\n`,
  },
};

function whereIs({ transport, url, headers, command, args, env }: Described) {
  return transport === 'stdio'
    ? { command, args, env: unlessEmpty(env) }
    : { url, headers: unlessEmpty(headers) };
}

// Codex names variables in keys of their own, and expands none in values.

function codexProgram({ command, args, cwd, env }: Described) {
  const names = Object.keys(env).filter((name) => env[name] === plain(name));
  const others = Object.entries(env).filter(([name]) => !names.includes(name));
  return {
    command,
    args,
    cwd,
    env_vars: names.length > 0 ? names : undefined,
    env: unlessEmpty(Object.fromEntries(others)),
  };
}

function codexAddress({ url, headers }: Described) {
  const [literal, named] = [new Map<string, string>(), new Map<string, string>()];
  let bearer: string | undefined;
  for (const [header, value] of Object.entries(headers)) {
    const [, scheme = '', name] = /^(\w+ +)?\$\{([A-Z_]\w*)\}$/i.exec(value) ?? [];
    if (!name || isClientVariable(name)) literal.set(header, value);
    else if (/^authorization$/i.test(header) && /^bearer /i.test(scheme)) bearer = name;
    else named.set(header, name);
  }
  return {
    url,
    bearer_token_env_var: bearer,
    http_headers: unlessEmpty(Object.fromEntries(literal)),
    env_http_headers: unlessEmpty(Object.fromEntries(named)),
  };
}

function unlessEmpty<Members extends object>(members: Members): Members | undefined {
  return Object.values(members).some((value) => value !== undefined) ? members : undefined;
}
