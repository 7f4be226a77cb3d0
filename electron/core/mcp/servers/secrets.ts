import { isDeepStrictEqual } from 'node:util';
import type { Vault } from '#core/platform/vault/vault.ts';
import { failure } from '#shared/mcp/errors.ts';
import { maskTarget, type WholeTarget } from '#shared/mcp/servers/masking.ts';
import type { Target } from '#shared/mcp/servers/schemas.ts';
import { addressFault, BLANK_TARGET } from '#shared/mcp/servers/target.ts';
import { MASK } from '#shared/platform/api/mask.ts';
import {
  describeProblems,
  fieldProblem,
  invalidFields,
} from '#shared/platform/errors/field-problems.ts';
import { mapValues } from '#shared/platform/map-values.ts';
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
  const problem = problemIn({ transport, url, command });
  if (problem) throw invalidFields([problem]);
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

type Place = Pick<Target, 'transport' | 'url' | 'command'>;

function problemIn({ transport, url, command }: Place) {
  if (transport === 'stdio') {
    return command ? undefined : fieldProblem('command', 'command_missing');
  }
  const fault = addressFault(url);
  return fault && fieldProblem('url', fault === 'address_invalid' ? 'http_address' : fault);
}

export function faultIn(place: Place): string | undefined {
  const problem = problemIn(place);
  return problem && describeProblems([problem]);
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
