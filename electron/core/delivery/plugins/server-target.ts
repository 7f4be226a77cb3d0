import { posix } from 'node:path';
import { entrySchema } from '#core/mcp/config/entry-schema.ts';
import { readEntry } from '#core/mcp/config/entry.ts';
import type { Described } from '#core/mcp/config/formats.ts';
import { isSecretName } from '#shared/mcp/servers/masking.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import type { ServerPart } from '#shared/registry/plugins/part-types.ts';
import type { Rendering } from './rendering.ts';
import * as shell from './shell.ts';

/** What a secret looks like, unlike a switch, a path or an address under a name such as `AUTH_MODE`. */
const LITERAL_SECRET = /^(\w+ )?(?=.*\d)[\w+=.~-][\w+/=.~-]{11,}$/;

/** Reads a server in any agent's spelling. Its variables are each `${NAME}` or `${NAME:-default}`. */
export function readServer(rendering: Rendering, part: ServerPart): Described | undefined {
  // The reader of configurations would take the variables for values that someone has to supply.
  const hidden: unknown = JSON.parse(JSON.stringify(part.config), (_key, value: unknown) =>
    typeof value === 'string' ? shell.inCommonVariables(value).replaceAll('$', '\uE000') : value,
  );
  if (!entrySchema.safeParse(hidden).success) return undefined;
  const { target, settings, asImported } = readEntry(hidden);
  const shown = (text: string) => text.replaceAll('\uE000', '$');
  const values = (given: Record<string, string>, prefix: string) =>
    mapValues(given, (value, name) => withoutSecret(rendering, part, prefix + name, shown(value)));
  if (!target.command && !target.url) return undefined;
  return {
    ...settings,
    includeTools: settings.includeTools ?? undefined,
    disabled: asImported.disabled === true || undefined,
    transport: target.transport,
    url: shown(target.url),
    headers: values(target.headers, `${part.name}_`),
    command: shown(target.command),
    args: target.args.map(shown),
    env: values(target.env, ''),
    cwd: shown(target.cwd) || undefined,
    oauthClientId: shown(target.oauthClientId) || undefined,
  };
}

function withoutSecret(
  rendering: Rendering,
  part: ServerPart,
  name: string,
  value: string,
): string {
  const [secret, scheme = ''] = LITERAL_SECRET.exec(value) ?? [];
  if (!rendering.inProject || !secret || !isSecretName(name)) return value;
  const variable = name.toUpperCase().replace(/\W/g, '_').replace(/^\d/, '_$&');
  rendering.withheld.add(part.path);
  rendering.note('secret', { kind: null, name: variable });
  return `${scheme}\${${variable}}`;
}

export function textsOf({ url, headers, command, args, env, cwd = '' }: Described): string[] {
  return [url, command, cwd, ...args, ...Object.values(headers), ...Object.values(env)];
}

/** Lists the variables that the user supplies, each with whether it must have a value. */
export function variablesOf(server: Described): Map<string, boolean> {
  const found = textsOf(server).flatMap((text) => [...text.matchAll(shell.VARIABLE)]);
  return new Map(
    found
      .map(([, name = '', fallback]) => [name, fallback === undefined] as const)
      .filter(([name]) => !shell.SET_BY_US.includes(name)),
  );
}

/** A program that names a file of the plugin by a relative path starts in the plugin's folder. */
export function withWorkingFolder({ files }: Rendering, server: Described): Described {
  const { command, args, cwd } = server;
  if (cwd) return { ...server, cwd: /^[$/~]/.test(cwd) ? cwd : posix.join('${PLUGIN_ROOT}', cwd) };
  const namesFile = [command, ...args].some((word) => files.has(posix.normalize(word)));
  return namesFile ? { ...server, cwd: '${PLUGIN_ROOT}' } : server;
}

/** Starts the program through a shell, which finds the plugin's folder and fills in the variables. */
export function throughShell(rendering: Rendering, server: Described): Described {
  const { command, args, env, cwd } = server;
  const start = { ...rendering, from: '"$(cd "$0" && pwd)"', climbs: true };
  const script = [
    ...(shell.needsSetUp(textsOf(server).join()) ? shell.setUp(start) : []),
    ...shell.exportsOf(env),
    `${cwd ? `cd ${shell.shellWord(cwd)} && ` : ''}exec ${[command, ...args].map(shell.shellWord).join(' ')}`,
  ];
  // Cursor starts a server in a folder of its own, and some agents hand on only the variables named.
  const project = rendering.agent === 'cursor' && rendering.inProject ? '${workspaceFolder}' : '.';
  const passed = [...variablesOf(server)].map(
    ([name, isNeeded]) => [name, `\${${name}${isNeeded ? '' : ':-'}}`] as const,
  );
  return {
    ...server,
    command: 'sh',
    args: ['-c', script.join('; '), project],
    env: Object.fromEntries(passed),
    cwd: undefined,
  };
}
