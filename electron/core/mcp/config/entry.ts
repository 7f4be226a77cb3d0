import { parse as splitWords } from 'shell-quote';
import type { z } from 'zod';
import {
  isJsonObject,
  type JsonObject,
  type Target,
  type Transport,
} from '#shared/mcp/servers/schemas.ts';
import { BLANK_TARGET, transportFor } from '#shared/mcp/servers/target.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import type { AsImported } from '../servers/tables.ts';
import { inCommonShape } from './dialects.ts';
import {
  COMMON_KEYS,
  entrySchema,
  OAUTH_KEYS,
  PROGRAM_KEYS,
  REMOTE_KEYS,
  type WrittenEntry,
} from './entry-schema.ts';
import { readSettings, TIMEOUTS, type Settings } from './settings.ts';
import { readVariables, variableNamesIn } from './variables.ts';

const TRANSPORT_NAMES = new Map<string, Transport>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'http'],
  ['streamablehttp', 'http'],
  ['sse', 'sse'],
]);

export interface Entry {
  /** In the target, every variable that someone must supply is written `${NAME}`. */
  target: Target;
  settings: Settings;
  asImported: AsImported;
  variables: string[];
  /** By the slots that stand in the target for the variables that have one. */
  defaults: Record<string, string>;
  checks: Finding[];
}

/** Reads one server as any of the clients describes it. */
export function readEntry(given: unknown): Entry {
  const written = withoutNulls(inCommonShape(withoutNulls(given)));
  const { data: entry, error } = entrySchema.safeParse(written);
  if (!entry) {
    const blank = { settings: {}, asImported: {}, variables: [], defaults: {} };
    return { ...blank, target: BLANK_TARGET, checks: [invalid(error)] };
  }
  const { target, variables, defaults } = readVariables(targetOf(entry), entry.env);
  const { settings, checks } = readSettings(entry, target.transport);

  const type = typeOf(entry);
  if (type && !transportNamed(type)) checks.unshift(finding('import.transport', {}, { type }));
  for (const key of keysLeftOut(written, target.transport)) {
    checks.push(finding(key === 'headersHelper' ? 'import.helper' : 'import.ignored', {}, { key }));
  }
  const asImported = {
    variables: variableNamesIn(target, [...variables, ...Object.keys(defaults)]),
    timeouts: TIMEOUTS.filter((name) => name in settings),
    disabled: entry.disabled === true || entry.enabled === false,
  };
  return { target, settings, asImported, variables, defaults, checks };
}

export function invalid({ issues }: z.ZodError): Finding {
  const [first, name] = issues[0]?.path ?? [];
  if (first === 'headers' && name) return finding('import.header', {}, { name: String(name) });
  const keys = new Set(issues.map(({ path }) => path.join('.') || 'command, url'));
  return finding('import.invalid', {}, { key: [...keys].join(', ') });
}

function withoutNulls(given: unknown): JsonObject {
  const members = Object.entries(isJsonObject(given) ? given : {});
  return Object.fromEntries(members.filter(([, value]) => value !== null && value !== undefined));
}

/**
 * Lists the keys that have no counterpart here, or none with this transport. A known key with no
 * effect is not listed.
 */
function keysLeftOut(written: JsonObject, transport: Transport): string[] {
  const read = { ...COMMON_KEYS, ...(transport === 'stdio' ? PROGRAM_KEYS : REMOTE_KEYS) };
  return Object.entries(written).flatMap(([key, value]) => {
    if (!Object.hasOwn(entrySchema.shape, key)) return key;
    if (value === '' || (typeof value === 'object' && Object.keys(value ?? {}).length === 0)) {
      return [];
    }
    if (!Object.hasOwn(read, key) || (key === 'tools' && !Array.isArray(value))) return key;
    if (key !== 'oauth' && key !== 'auth') return [];
    if (!isJsonObject(value)) return key;
    return Object.entries(value)
      .filter(([inner, given]) => !Object.hasOwn(OAUTH_KEYS, inner) || given === false)
      .map(([inner]) => `${key}.${inner}`);
  });
}

function typeOf({ type, transport, transportType }: WrittenEntry): string {
  return type ?? transport ?? transportType ?? '';
}

function transportNamed(type: string): Transport | undefined {
  return TRANSPORT_NAMES.get(type.toLowerCase().replace(/[-_]/g, ''));
}

function targetOf(entry: WrittenEntry): Target {
  const url = entry.httpUrl ?? entry.url ?? entry.serverUrl ?? '';
  const { command, args, env } = programOf(entry.command ?? '', entry.args ?? []);
  const transport = entry.httpUrl
    ? 'http'
    : (transportNamed(typeOf(entry)) ?? transportFor({ url, command }));

  if (transport === 'stdio') {
    const passed = Object.fromEntries((entry.env_vars ?? []).map((name) => [name, `\${${name}}`]));
    return {
      ...BLANK_TARGET,
      transport,
      command,
      args,
      cwd: entry.cwd ?? '',
      env: { ...passed, ...env, ...entry.env },
    };
  }
  const token = entry.bearer_token_env_var
    ? `\${${entry.bearer_token_env_var}}`
    : entry.bearer_token;
  const headers = {
    ...entry.headers,
    ...entry.http_headers,
    ...mapValues(entry.env_http_headers ?? {}, (name) => `\${${name}}`),
    ...(token && { Authorization: `Bearer ${token}` }),
  };
  const oauth = { ...entry.auth, ...entry.oauth };
  return {
    ...BLANK_TARGET,
    transport,
    url,
    headers,
    oauthClientId:
      oauth.clientId ?? oauth.client_id ?? oauth.CLIENT_ID ?? entry.oauthClientId ?? '',
    oauthClientSecret:
      oauth.clientSecret ??
      oauth.client_secret ??
      oauth.CLIENT_SECRET ??
      entry.oauthClientSecret ??
      '',
  };
}

/** Some clients take a whole command line as `command`. A path with spaces and no flag is left whole. */
function programOf(line: string, args: string[]): Pick<Target, 'command' | 'args' | 'env'> {
  const isLine = args.length === 0 && /^(?:[\w.-]+ |\w+=|.* -)/.test(line) && !line.includes('\\');
  const words = (isLine && wordsOf(line)) || [line, ...args];
  const start = Math.max(0, isLine ? words.findIndex((word) => !/^\w+=/.test(word)) : 0);
  const env = words.slice(0, start).map((word) => word.split(/=(.*)/s, 2) as [string, string]);
  return {
    command: words[start] ?? '',
    args: words.slice(start + 1),
    env: Object.fromEntries(env),
  };
}

/**
 * Splits a command line into words, unless it needs a shell. Each `$` is hidden from the splitter,
 * which would expand it.
 */
function wordsOf(line: string): string[] | undefined {
  const words = splitWords(line.replaceAll('$', '\0')).map((word) =>
    typeof word === 'object' && 'pattern' in word ? word.pattern : word,
  );
  return words.every((word) => typeof word === 'string')
    ? words.map((word) => word.replaceAll('\0', '$'))
    : undefined;
}
