import { isDeepStrictEqual } from 'node:util';
import { MASK } from '#shared/api/mask.ts';
import { failure } from '#shared/errors/app-error.ts';
import { mapValues } from '#shared/map-values.ts';
import { maskTarget, type WholeTarget } from '#shared/mcp/masking.ts';
import { problem } from '#shared/mcp/problems.ts';
import type { Target } from '#shared/mcp/schemas.ts';
import { addressFault, BLANK_TARGET } from '#shared/mcp/target.ts';
import type { Vault } from '../vault/vault.ts';
import type { ServerRow } from './tables.ts';

type Stored = Pick<ServerRow, 'target' | 'sealedTarget'>;

export function sealTarget(vault: Vault, whole: WholeTarget): Stored {
  const target = maskTarget(whole);
  return {
    target,
    sealedTarget: isDeepStrictEqual({ ...whole, ...target }, whole)
      ? null
      : vault.seal(JSON.stringify(whole)),
  };
}

export function openTarget(vault: Vault, { target, sealedTarget }: Stored): WholeTarget {
  return sealedTarget === null ? target : (JSON.parse(vault.open(sealedTarget)) as WholeTarget);
}

/** Drops what the transport has no use for, and refuses a target that leads nowhere. */
export function tidyTarget({
  transport,
  url,
  headers,
  command,
  args,
  cwd,
  env,
  ...oauth
}: Target): Target {
  const fault = faultIn({ transport, url, command });
  if (fault) throw failure('invalid_request', { problems: fault });
  return transport === 'stdio'
    ? { ...BLANK_TARGET, transport, command, args, cwd, env }
    : {
        ...BLANK_TARGET,
        transport,
        url,
        headers,
        oauthClientId: oauth.oauthClientId,
        oauthClientSecret: oauth.oauthClientSecret,
      };
}

export function faultIn({
  transport,
  url,
  command,
}: Pick<Target, 'transport' | 'url' | 'command'>): string | undefined {
  if (transport === 'stdio') return command ? undefined : 'command: Name the program to run.';
  const code = addressFault(url);
  return code && `url: ${problem(code).cause} ${problem(code).fix}`;
}

function hasMoved(before: Target, after: Target): boolean {
  const placeOf = ({ url, command, args, cwd }: Target) => [url, command, args, cwd];
  return !isDeepStrictEqual(placeOf(before), placeOf(after));
}

/** Puts the stored secrets back in place of their masks, unless they would now go somewhere else. */
export function unmask(vault: Vault, wanted: Target, stored?: Stored): WholeTarget {
  const shown = stored && !hasMoved(stored.target, wanted) ? stored.target : BLANK_TARGET;
  const needed = new Set<string>();
  let whole: WholeTarget | undefined;

  function restore(
    name: string,
    value: string,
    pick: (target: Target) => string | undefined,
  ): string {
    if (!value.includes(MASK)) return value;
    // The vault is opened only now, so that secrets can be entered afresh after its key was lost.
    if (stored && value === pick(shown)) return pick((whole ??= openTarget(vault, stored))) ?? '';
    needed.add(name);
    return value;
  }
  const target = {
    ...wanted,
    url: restore('url', wanted.url, ({ url }) => url),
    command: restore('command', wanted.command, ({ command }) => command),
    args: wanted.args.map((arg, index) => restore('args', arg, ({ args }) => args[index])),
    headers: mapValues(wanted.headers, (value, name) =>
      restore(name, value, ({ headers }) => headers[name]),
    ),
    env: mapValues(wanted.env, (value, name) => restore(name, value, ({ env }) => env[name])),
    oauthClientSecret: restore(
      'oauthClientSecret',
      wanted.oauthClientSecret,
      (from) => from.oauthClientSecret,
    ),
  };
  if (needed.size > 0) throw failure('mcp_secrets_needed', { names: [...needed].join(', ') });
  return { ...target, secrets: whole?.secrets };
}
