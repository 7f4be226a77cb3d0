import { z } from 'zod';

/** People leave the quotes off ports and flags, and clients let them. */
const text = z.union([z.string(), z.number(), z.bigint(), z.boolean()]).transform(String);
/** In VS Code, null leaves a variable unset. */
const texts = z
  .record(z.string(), text.nullable())
  .transform((record) =>
    Object.fromEntries(
      Object.entries(record).filter((pair): pair is [string, string] => pair[1] !== null),
    ),
  );
const duration = z.union([z.number(), z.string()]).pipe(z.coerce.number<number | string>());
const names = z.array(z.string());
const scopes = z
  .union([names, z.string()])
  .transform((given) => [given].flat().flatMap((part) => part.match(/[^\s,]+/g) ?? []));

const optional = <Shape extends Record<string, z.ZodType>>(shape: Shape) =>
  z.object(shape).partial().loose();

export const OAUTH_KEYS = {
  enabled: z.boolean(),
  clientId: text,
  client_id: text,
  CLIENT_ID: text,
  clientSecret: text,
  client_secret: text,
  CLIENT_SECRET: text,
  scopes,
  scope: scopes,
};
const oauth = optional(OAUTH_KEYS);

export const COMMON_KEYS = {
  name: z.unknown(),
  type: z.string(),
  transport: z.string(),
  transportType: z.string(),
  description: z.string(),
  enabled: z.boolean(),
  disabled: z.boolean(),
  timeout: duration,
  startup_timeout_sec: duration,
  startup_timeout_ms: duration,
  tool_timeout_sec: duration,
  /** Copilot has a list of tools under this name, and Codex a table of approvals. */
  tools: z.unknown(),
  includeTools: names,
  enabled_tools: names,
  excludeTools: names,
  disabled_tools: names,
  disabledTools: names,
};

export const REMOTE_KEYS = {
  url: z.string(),
  httpUrl: z.string(),
  serverUrl: z.string(),
  headers: texts,
  http_headers: texts,
  env_http_headers: texts,
  bearer_token: z.string(),
  bearer_token_env_var: z.string(),
  oauth: z.preprocess((given) => (typeof given === 'object' ? given : {}), oauth),
  auth: z.preprocess((given) => (typeof given === 'object' ? given : {}), oauth),
  oauthClientId: text,
  oauthClientSecret: text,
  oauthScopes: scopes,
  scopes,
};

export const PROGRAM_KEYS = {
  command: z.string(),
  args: z.array(text),
  cwd: z.string(),
  env: texts,
  env_vars: z.array(
    z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]),
  ),
};

/** One server, in the spellings of every client. */
export const entrySchema = optional({ ...COMMON_KEYS, ...REMOTE_KEYS, ...PROGRAM_KEYS });

export type WrittenEntry = z.output<typeof entrySchema>;
