import { MASK } from '#shared/platform/api/mask.ts';
import { mapValues } from '#shared/platform/map-values.ts';
import { looksRandom } from '#shared/registry/checks/secret-formats.ts';
import { replaceClientVariables } from './client-variables.ts';
import type { Target } from './schemas.ts';
import { scriptsIn, type Script } from './scripts.ts';

const TELLING = String.raw`(?:(?<!(?:sort|primary|partition|cache)[-_]?)key|token|secret|passw(?:or)?d|pwd|(?<![a-z])(?:pass(?:phrase)?|pat)(?![a-z])|auth(?:orization)?|credentials?|cookie|sig(?:nature)?)`;
const SECRET_NAME = new RegExp(TELLING, 'i');
const FLAG = String.raw`--?[\w-]{0,60}${TELLING}`;
const SECRET_FLAG = new RegExp(`^${FLAG}$`, 'i');
const SCHEME = /^(?:Bearer|Basic|Token) +/i;
const PATH = /^(?:[.~]{0,2}[/\\]|[A-Za-z]:[/\\])/;
const SWITCH = /^(?:true|false|none)$/i;
/** Matches how a script reads a value from elsewhere: `$X`, `$(…)`, `%X%` and their kin. */
const REFERENCE = /^(?:\$[A-Za-z_({@*]|\$\d$|`|[%!]\w+[%!]|\(|process\.env|os\.(?:environ|getenv))/;
/**
 * Matches plain values that are no secret, such as `production`, `us-east-1` and
 * `application/json`.
 */
const WORDS = /^(?:(?:[A-Za-z][a-z]{0,13}|v?\d{1,5}[a-z]?)(?:[-_./ ,+]+|$)){1,6}$/;

/** Each pattern has what leads up to the secret as its first group, and the secret as its second. */
const EMBEDDED = [
  /(:\/\/[^\s:@/]{0,200}:)(?!\d+\/)(\S{1,500})(?=@)/g,
  new RegExp(
    String.raw`(${TELLING}\\?["']?(?:=|: ?)\\?["']?(?:(?:Bearer|Basic|Token) )?)((?:(?!;[\w ]{1,40}=)[^\s&"'\\])+)`,
    'gi',
  ),
  // A whole command line in one argument, as for `sh -c`.
  new RegExp(String.raw`((?<!\S)${FLAG} +["']?)((?<=["'])[^"']+|[^\s"'$-]\S*)`, 'gi'),
  /(\bBearer )([^\s"']+)/gi,
];
/** A pinned commit or image digest looks random too, and is part of what will be run. */
const RANDOM_WORD = /(?<![\w+=~@#-]|sha256:)()([\w+~-]{20,}=*)/g;

/** `secrets` are values that were given as such, and that nothing around them need give away. */
export type WholeTarget = Target & { secrets?: string[] };

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

export function secretsAmong(values: Record<string, string> = {}): string[] {
  return Object.entries(values).flatMap(([name, value]) =>
    value && isSecretName(name) ? value : [],
  );
}

type Replace = (secret: string) => string;

function replaceInText(text: string, replace: Replace, script?: Script): string {
  function unlessOpen(whole: string, lead: string, secret: string, at: number, all: string) {
    // In `${TOKEN:-default}` only the default can be a secret.
    if (script && lead.endsWith(':') && /\$\{\w*$/.test(all.slice(Math.max(0, at - 100), at))) {
      const inDefault = (value: string) =>
        PATH.test(value) || SWITCH.test(value) || value === MASK ? value : replace(value);
      return lead + secret.replace(/(?<=^[-=])[^$}]{4,}/, inDefault);
    }
    const isReference = script && REFERENCE.test(secret) && !lead.endsWith("'");
    const isOpen = secret.startsWith('${') || secret === MASK || PATH.test(secret);
    return isReference || isOpen || SWITCH.test(secret) ? whole : lead + replace(secret);
  }
  const named = EMBEDDED.reduce((result, pattern) => result.replace(pattern, unlessOpen), text);
  if (PATH.test(text)) return named;
  return named.replace(/[^=]+=*/g, (part) =>
    part.replace(RANDOM_WORD, (word) => (looksRandom(word) ? replace(word) : word)),
  );
}

function replaceInAddress({ url, command, args }: Target, replace: Replace) {
  const [ofCommand, ...scripts] = scriptsIn([command, ...args]);
  const isFlagValue = (arg: string, index: number) =>
    !(scripts[index] && REFERENCE.test(arg)) &&
    SECRET_FLAG.test(args[index - 1] ?? '') &&
    /^[^\s$-]/.test(arg) &&
    !PATH.test(arg) &&
    !SWITCH.test(arg);
  return {
    // A host's name may look random, and must always be seen.
    url: url.replace(
      /^(\w+:\/\/[^/?#@]*(?![^/?#]))?(.*)/s,
      (_all, origin: string | undefined, rest: string) =>
        (origin ?? '') + replaceInText(` ${rest}`, replace).slice(1),
    ),
    command: command.includes(' ') ? replaceInText(command, replace, ofCommand) : command,
    args: args.map((arg, index) =>
      isFlagValue(arg, index) ? replace(arg) : replaceInText(arg, replace, scripts[index]),
    ),
  };
}

/**
 * Whether a value is a path under a client's variable, such as `${workspaceFolder}/data`, which an
 * export must keep.
 */
function isClientsPath(name: string, value: string): boolean {
  if (replaceClientVariables(value, undefined, () => '') === value) return false;
  if (replaceInText(` ${value}`, () => MASK).includes(MASK)) return false;
  return !isSecretName(name) || /^\$\{[^{}:]+\}(?:$|[/\\$])/.test(value);
}

/** Masks a target's secrets, so that it may be shown. */
export function maskTarget({ secrets = [], ...target }: WholeTarget): Target {
  const strike = (text: string) =>
    secrets.reduce((result, secret) => result.replaceAll(secret, MASK), text);
  const isShown = (name: string, value: string) =>
    !value || (isClientsPath(name, value) && strike(value) === value);
  return {
    ...target,
    ...replaceInAddress(
      { ...target, url: strike(target.url), args: target.args.map(strike) },
      () => MASK,
    ),
    headers: mapValues(target.headers, (value, name) =>
      isShown(name, value) ? value : (SCHEME.exec(value)?.[0] ?? '') + MASK,
    ),
    env: mapValues(target.env, (value, name) => (isShown(name, value) ? value : MASK)),
    oauthClientSecret: target.oauthClientSecret && MASK,
  };
}

/**
 * Lists the values to strike from whatever a server says. Striking "true" or "production" would
 * garble it.
 */
export function secretsOf(target: WholeTarget): string[] {
  const secrets = [target.oauthClientSecret, ...(target.secrets ?? [])];
  const keep = (secret: string) => (secrets.push(secret), MASK);
  replaceInAddress(target, keep);

  for (const [name, value] of Object.entries({ ...target.headers, ...target.env })) {
    const isOrdinary =
      value.length < 8 || WORDS.test(value) || /^\w+:\/\//.test(value) || PATH.test(value);
    if (isOrdinary) replaceInText(value, keep);
    if (!isOrdinary || (isSecretName(name) && !SWITCH.test(value))) {
      keep(value.replace(SCHEME, ''));
    }
  }
  return secrets.filter((secret) => secret.length >= 4);
}
