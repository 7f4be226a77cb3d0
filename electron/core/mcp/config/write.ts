import { stringify as toToml } from 'smol-toml';
import { MASK } from '#shared/api/mask.ts';
import { fileNameOf } from '#shared/files/manifest.ts';
import { mapValues } from '#shared/map-values.ts';
import type { Client, Exported } from '#shared/mcp/config/schemas.ts';
import type { Target, Transport } from '#shared/mcp/schemas.ts';

/** A server's masked target: nothing here ever holds a secret. */
type Server = Target & { name: string };

interface Format {
  file: string;
  transports: Transport[];
  /** Absent where the client expands no variables. */
  variable?: (name: string) => string;
}

const ALL: Transport[] = ['http', 'sse', 'stdio'];
const TAKES_FOLDER: Client[] = ['vscode', 'gemini-cli', 'codex'];
const plain = (name: string) => `\${${name}}`;

const FORMATS: Record<Client, Format> = {
  'claude-code': { file: '.mcp.json', transports: ALL, variable: plain },
  'claude-desktop': { file: 'claude_desktop_config.json', transports: ['stdio'] },
  cursor: { file: '.cursor/mcp.json', transports: ALL, variable: (name) => `\${env:${name}}` },
  vscode: { file: '.vscode/mcp.json', transports: ALL, variable: (name) => `\${input:${name}}` },
  copilot: { file: '~/.copilot/mcp-config.json', transports: ALL, variable: plain },
  'gemini-cli': { file: '~/.gemini/settings.json', transports: ALL, variable: plain },
  codex: { file: '~/.codex/config.toml', transports: ['http', 'stdio'] },
};

export function writeConfig(client: Client, servers: Server[]): Exported {
  const { file, transports, variable } = FORMATS[client];
  const [variables, entries] = [new Set<string>(), new Map<string, object>()];
  const refer = (name: string) => (variables.add(name), (variable ?? plain)(name));
  const described = servers.filter(({ transport }) => transports.includes(transport));
  const users = Map.groupBy(
    described.flatMap(({ env }) => Object.keys(env)),
    String,
  );
  const isShared = (name: string) => (users.get(name)?.length ?? 0) > 1;
  let needsTyping = false;

  for (const server of described) {
    const key = freeKey(server, entries);
    const target = withVariables(server, key, refer, isShared);
    const entry = client === 'codex' ? codexEntry(target) : jsonEntry(client, target);
    needsTyping ||= !variable && JSON.stringify(entry).includes('${');
    entries.set(key, entry);
  }
  return {
    file,
    text: documentOf(client, Object.fromEntries(entries), [...variables]),
    variables: [...variables],
    expandsVariables: !needsTyping,
    skipped: servers
      .filter(({ transport }) => !transports.includes(transport))
      .map(({ name }) => name),
    withoutFolder: described
      .filter(({ cwd }) => cwd && !TAKES_FOLDER.includes(client))
      .map(({ name }) => name),
  };
}

/** A masked target with a variable in place of each secret, for someone to fill in with their own. */
export function asTemplate(masked: Target): { target: Target; variables: string[] } {
  const variables = new Set<string>();
  const refer = (name: string) => (variables.add(name), plain(name));
  const target = withVariables(masked, 'your', refer, () => false);
  return { target, variables: [...variables] };
}

/** Clients put the key into tool names, and Gemini CLI stumbles over `_` there. */
function freeKey({ name, url, args }: Server, taken: Map<string, object>): string {
  const program = fileNameOf(args.find((arg) => !arg.startsWith('-')) ?? '');
  const [base = 'server'] = [name, URL.parse(url)?.hostname ?? program].flatMap(
    (text) =>
      text
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? [],
  );
  let key = base;
  for (let number = 2; taken.has(key); number++) key = `${base}-${number}`;
  return key;
}

/** A variable that several servers take is told apart, or one would be sent the other's credential. */
function withVariables(
  target: Target,
  key: string,
  refer: (name: string) => string,
  isShared: (name: string) => boolean,
): Target {
  const own = (suffix: string) =>
    refer(`${key}_${suffix}`.toUpperCase().replace(/\W/g, '_').replace(/^\d/, 'MCP_$&'));
  let count = 0;
  const inAddress = (text: string) =>
    text
      .replace(/\$\{([\w.-]+)\}/g, (_all, name: string) => refer(name))
      .replaceAll(MASK, () => own(++count === 1 ? 'SECRET' : `SECRET_${count}`));
  return {
    ...target,
    url: inAddress(target.url),
    command: inAddress(target.command),
    args: target.args.map(inAddress),
    cwd: inAddress(target.cwd),
    headers: mapValues(target.headers, (value, name) =>
      value.replace(MASK, () =>
        own(/^authorization$/i.test(name) ? 'TOKEN' : name.replace(/^x-/i, '')),
      ),
    ),
    env: mapValues(
      target.env,
      (value, name) => value && (isShared(name) ? own(name) : refer(name)),
    ),
  };
}

function jsonEntry(client: Client, { transport, url, headers, command, args, cwd, env }: Target) {
  const type = client === 'cursor' || client === 'claude-desktop' ? undefined : transport;
  if (transport !== 'stdio') return { type, url, headers: unlessEmpty(headers) };
  return {
    type: client === 'gemini-cli' ? undefined : type,
    command,
    args,
    cwd: (TAKES_FOLDER.includes(client) && cwd) || undefined,
    env: unlessEmpty(env),
  };
}

/** Codex names variables in keys of their own, and expands none in values. */
function codexEntry({ transport, url, headers, command, args, cwd, env }: Target) {
  if (transport === 'stdio') {
    const names = Object.keys(env).filter((name) => env[name] === plain(name));
    const others = Object.entries(env).filter(([name]) => !names.includes(name));
    const variables = {
      env_vars: names.length > 0 ? names : undefined,
      env: unlessEmpty(Object.fromEntries(others)),
    };
    return { command, args, cwd: cwd || undefined, ...variables };
  }
  const nameIn = (value: string) => /\$\{(.+)\}/.exec(value)?.[1] ?? '';
  const filled = Object.entries(headers).filter(([, value]) => value);
  const bearer = filled.find(
    ([name, value]) => /^authorization$/i.test(name) && /^bearer /i.test(value),
  );
  const others = Object.fromEntries(filled.filter((header) => header !== bearer));
  return {
    url,
    bearer_token_env_var: bearer && nameIn(bearer[1]),
    env_http_headers: unlessEmpty(mapValues(others, nameIn)),
  };
}

function documentOf(client: Client, entries: object, variables: string[]): string {
  if (client === 'codex') return `${toToml({ mcp_servers: entries }).trim()}\n`;
  const inputs = variables.map((id) => ({
    type: 'promptString',
    id,
    description: id,
    password: true,
  }));
  const document = client === 'vscode' ? { servers: entries, inputs } : { mcpServers: entries };
  return `${JSON.stringify(document, null, 2)}\n`;
}

function unlessEmpty(record: Record<string, string>) {
  return Object.keys(record).length > 0 ? record : undefined;
}
