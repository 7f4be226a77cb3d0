import { useKeptText } from '#renderer/platform/kept-text.ts';
import { isSecretName } from '#shared/mcp/servers/masking.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { parseExactly } from '#shared/platform/long-integers.ts';

type Kind = 'tool' | 'prompt' | 'resource';

const withoutSecrets = (name: string, value: unknown) =>
  typeof value === 'string' && isSecretName(name) ? undefined : value;

/**
 * Holds what is in each of a server's forms. It outlasts a look at another form or at the log, and a
 * reload too, except for arguments that are named like secrets.
 */
export function useTypedArguments(serverId: string) {
  const kept = useKeptText(`arguments:${serverId}`);
  const typed = new Map(parseExactly(kept.value || '[]') as [string, JsonObject][]);
  return {
    get: (kind: Kind, name: string) => typed.get(`${kind} ${name}`),
    set(kind: Kind, name: string, args: JsonObject) {
      typed.set(`${kind} ${name}`, args);
      kept.value = JSON.stringify([...typed], withoutSecrets);
    },
  };
}
