import { parse as splitWords } from 'shell-quote';
import { z } from 'zod';
import { finding, type Finding } from '#shared/findings/finding.ts';
import { mapValues } from '#shared/map-values.ts';
import type { NewServer, Target, Transport } from '#shared/mcp/schemas.ts';
import { BLANK_TARGET, mapTexts, transportFor } from '#shared/mcp/target.ts';

/** People leave the quotes off ports and flags, and clients let them. */
const text = z.union([z.string(), z.number(), z.boolean()], 'expected text').transform(String);
const texts = z.record(z.string(), text).nullish();

const entrySchema = z.looseObject({
  type: z.string().nullish(),
  transport: z.string().nullish(),
  description: z.string().nullish(),
  url: z.string().nullish(),
  httpUrl: z.string().nullish(),
  serverUrl: z.string().nullish(),
  headers: texts,
  http_headers: texts,
  env_http_headers: texts,
  bearer_token_env_var: z.string().nullish(),
  command: z.string().nullish(),
  args: z.array(text).nullish(),
  cwd: z.string().nullish(),
  env: texts,
  env_vars: z.array(z.string()).nullish(),
  timeout: z.number().nullish(),
  startup_timeout_sec: z.number().nullish(),
  tool_timeout_sec: z.number().nullish(),
});

const KNOWN_KEYS = new Set(['name', 'enabled', 'disabled', ...Object.keys(entrySchema.shape)]);

const TRANSPORT_NAMES = new Map<string, Transport>([
  ['stdio', 'stdio'],
  ['local', 'stdio'],
  ['http', 'http'],
  ['streamablehttp', 'http'],
  ['sse', 'sse'],
]);

/** `${V}`, `${V:-default}`, `${env:V}` and `${input:id}`; and Gemini CLI's `$V`, as a word of its own. */
const VARIABLE =
  /\$\{(?:env:|input:)?([\w.-]+?)(?::-([^{}]*))?\}|(?<![\w$])\$([A-Z_][A-Z\d_]+)(?![^\s/:&"'])/g;

export interface Entry {
  /** Every variable in it is written `${NAME}`. */
  target: Target;
  settings: Partial<NewServer>;
  variables: string[];
  defaults: Record<string, string>;
  checks: Finding[];
}

/** Reads one server as any of the clients describes it. */
export function readEntry(given: unknown): Entry {
  const { data: entry, error } = entrySchema.safeParse(given);
  if (!entry) {
    const checks = [invalid(error)];
    return { target: BLANK_TARGET, settings: {}, variables: [], defaults: {}, checks };
  }
  const [variables, defaults] = [new Set<string>(), new Map<string, string>()];
  const target = mapTexts(targetOf(entry), (value) =>
    value.replace(VARIABLE, (written, braced?: string, fallback?: string, bare?: string) => {
      const name = braced ?? bare ?? '';
      // The program, such as mcp-remote, fills in a variable that its own entry sets.
      if (entry.env?.[name]?.includes('$') === false) return written;
      variables.add(name);
      if (fallback !== undefined) defaults.set(name, fallback);
      return `\${${name}}`;
    }),
  );

  const type = entry.type ?? entry.transport;
  const checks = Object.keys(entry)
    .filter((key) => !KNOWN_KEYS.has(key))
    .map((key) =>
      finding(key === 'headersHelper' ? 'import.helper' : 'import.ignored', {}, { key }),
    );
  if (type && !transportNamed(type)) checks.unshift(finding('import.transport', {}, { type }));
  return {
    target,
    settings: settingsOf(entry),
    variables: [...variables],
    defaults: Object.fromEntries(defaults),
    checks,
  };
}

export function invalid({ issues }: z.ZodError): Finding {
  const problems = issues.map(({ path, message }) =>
    [path.join('.'), message].filter(Boolean).join(': '),
  );
  return finding('import.invalid', {}, { problem: problems.join('; ') });
}

function transportNamed(type: string): Transport | undefined {
  return TRANSPORT_NAMES.get(type.toLowerCase().replace(/[-_]/g, ''));
}

function targetOf(entry: z.output<typeof entrySchema>): Target {
  const url = entry.httpUrl ?? entry.url ?? entry.serverUrl ?? '';
  const { command, args, env } = programOf(entry.command ?? '', entry.args ?? []);
  const transport = entry.httpUrl
    ? 'http'
    : (transportNamed(entry.type ?? entry.transport ?? '') ?? transportFor({ url, command }));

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
  const headers = {
    ...entry.headers,
    ...entry.http_headers,
    ...mapValues(entry.env_http_headers ?? {}, (name) => `\${${name}}`),
    ...(entry.bearer_token_env_var && {
      Authorization: `Bearer \${${entry.bearer_token_env_var}}`,
    }),
  };
  return { ...BLANK_TARGET, transport, url, headers };
}

/** Some clients take a whole command line as `command`. A path with spaces and no flag is left whole. */
function programOf(line: string, args: string[]): Pick<Target, 'command' | 'args' | 'env'> {
  const isLine = args.length === 0 && /^(?:[\w.-]+ |\w+=|.* -)/.test(line) && !line.includes('\\');
  const split = isLine ? splitWords(line, (name) => `\${${name}}`) : [line, ...args];
  const words = split.every((word) => typeof word === 'string') ? split : [line];
  const start = isLine
    ? Math.max(
        0,
        words.findIndex((word) => !/^\w+=/.test(word)),
      )
    : 0;
  const env = words.slice(0, start).map((word) => word.split(/=(.*)/s, 2) as [string, string]);
  return {
    command: words[start] ?? '',
    args: words.slice(start + 1),
    env: Object.fromEntries(env),
  };
}

function settingsOf(entry: z.output<typeof entrySchema>): Partial<NewServer> {
  const inMs = (seconds?: number | null) => (seconds ? Math.round(seconds * 1000) : undefined);
  // Gemini CLI counts `timeout` in milliseconds and Cline in seconds. Nobody means under a second.
  const timeoutMs =
    entry.timeout && entry.timeout >= 1000 ? Math.round(entry.timeout) : inMs(entry.timeout);
  return {
    description: entry.description ?? undefined,
    connectTimeoutMs: inMs(entry.startup_timeout_sec),
    callTimeoutMs: inMs(entry.tool_timeout_sec) ?? timeoutMs,
  };
}
