import { quote } from 'shell-quote';
import { mapValues } from '#shared/platform/map-values.ts';
import type { Target, Transport } from './schemas.ts';
import { scriptsIn, type Script } from './scripts.ts';

export const BLANK_TARGET: Target = {
  transport: 'http',
  url: '',
  headers: {},
  command: '',
  args: [],
  cwd: '',
  env: {},
  oauthClientId: '',
  oauthClientSecret: '',
};

/** Guesses the transport that an address or a command most likely wants. */
export function transportFor({ url = '', command }: Partial<Target>): Transport {
  if (command) return 'stdio';
  return /\/sse\/?(?:\?|$)/.test(url) ? 'sse' : 'http';
}

/** Says why an address cannot be used. An imported one is judged once its variables have values. */
export function addressFault(url: string) {
  if (url.includes('${')) return undefined;
  const { protocol = '', username, password } = URL.canParse(url) ? new URL(url) : {};
  if (!/^https?:$/.test(protocol)) return 'address_invalid';
  return username || password ? 'address_credentials' : undefined;
}

/**
 * Writes a command as a POSIX shell would need it typed, which shows where each argument begins and
 * ends.
 */
export function commandLineOf({ command, args }: Pick<Target, 'command' | 'args'>): string {
  return [command, ...args]
    .map((word) => {
      if (/^[\w@%+=:,./*-]+$/.test(word)) return word;
      // The quoting package would put a backslash before each symbol of `${workspaceFolder}`.
      return word.includes("'") ? quote([word]) : `'${word}'`;
    })
    .join(' ');
}

export function addressOf(target: Pick<Target, 'transport' | 'url' | 'command' | 'args'>): string {
  return target.transport === 'stdio' ? commandLineOf(target) : target.url;
}

/**
 * Changes every text of a target in which a configuration file may use a variable. A `place` is
 * such as `url`, `args.0` or `env.LEVEL`.
 */
export function mapTexts(
  target: Target,
  change: (text: string, script: Script | undefined, place: string) => string,
): Target {
  const { url, headers, command, args, cwd, env } = target;
  const scripts = scriptsIn([command, ...args]);
  return {
    ...target,
    url: change(url, undefined, 'url'),
    headers: mapValues(headers, (value, name) => change(value, undefined, `headers.${name}`)),
    command: change(command, scripts[0], 'command'),
    args: args.map((arg, index) => change(arg, scripts[index + 1], `args.${index}`)),
    cwd: change(cwd, undefined, 'cwd'),
    env: mapValues(env, (value, name) => change(value, undefined, `env.${name}`)),
    oauthClientId: change(target.oauthClientId, undefined, 'oauthClientId'),
    oauthClientSecret: change(target.oauthClientSecret, undefined, 'oauthClientSecret'),
  };
}

/** Lists those texts by their places. */
export function textsOf(target: Target): Map<string, string> {
  const texts = new Map<string, string>();
  mapTexts(target, (text, _script, place) => (texts.set(place, text), text));
  return texts;
}

/** A shell reads a variable that the server's environment sets, even if the value there is asked for. */
export function isReadByShell({ env }: Target, script: Script | undefined, name: string): boolean {
  return script === 'shell' && Object.hasOwn(env, name);
}

/** Puts values in place of `${NAME}`, and says which of the `wanted` names still have none. */
export function fillIn(target: Target, wanted: string[], values: Record<string, string> = {}) {
  const [given, missing] = [new Map(Object.entries(values)), new Set<string>()];
  const filled = mapTexts(target, (text, script) =>
    text.replace(/\$\{([^{}]+)\}/g, (variable, name: string) => {
      if (!wanted.includes(name) || isReadByShell(target, script, name)) return variable;
      if (!given.has(name)) missing.add(name);
      return given.get(name) ?? variable;
    }),
  );
  return { target: filled, missingValues: [...missing] };
}
