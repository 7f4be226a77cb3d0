import { isDeepStrictEqual } from 'node:util';
import type { Target } from '#shared/mcp/servers/schemas.ts';
import { textsOf } from '#shared/mcp/servers/target.ts';
import { MASK } from '#shared/platform/api/mask.ts';

/** A target, and the variables in it that have no value yet. */
export interface Open {
  target: Target;
  missingValues: string[];
}

const isOpen = (text: string, names: string[]) =>
  names.some((name) => text.includes(`\${${name}}`));

/** Whether two masked targets are one address or command, whatever their secrets and open variables are. */
export function isSameEndpoint(one: Open, other: Open): boolean {
  const wordsOf = ({ target, missingValues }: Open) =>
    [target.transport, target.url, target.command, ...target.args].map((word) =>
      word.replace(/\$\{([^{}]+)\}/g, (written, name: string) =>
        missingValues.includes(name) ? MASK : written,
      ),
    );
  const [ours, theirs] = [wordsOf(one), wordsOf(other)];
  return (
    ours.length === theirs.length &&
    ours.every((word, index) => {
      const otherWord = theirs[index] ?? '';
      return fits(word, otherWord) || fits(otherWord, word);
    })
  );
}

/** Each mask in the pattern stands for any text. */
function fits(pattern: string, text: string): boolean {
  const [first = '', ...parts] = pattern.split(MASK);
  const last = parts.pop();
  if (last === undefined) return pattern === text;
  let position = first.length;
  for (const part of parts) {
    const found = text.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return text.startsWith(first) && text.slice(position).endsWith(last);
}

/**
 * Merges the stored target with what a file says of the same server. What the file leaves out, or
 * leaves to a variable with no value, stays. Nothing is returned if the stored secrets would go to
 * another host.
 */
export function mergeTargets(stored: Open, { target: given, missingValues }: Open) {
  const kept = stored.target;
  const pick = (own: string | undefined, wanted: string) =>
    own && (!wanted || isOpen(wanted, missingValues)) ? own : wanted;
  const mergePairs = (group: 'headers' | 'env') => {
    const pairs = new Map(Object.entries(kept[group]));
    for (const [name, value] of Object.entries(given[group])) {
      const isSame = (other: string) => other.toLowerCase() === name.toLowerCase();
      const key = (group === 'headers' && [...pairs.keys()].find(isSame)) || name;
      pairs.set(key, pick(pairs.get(key), value));
    }
    return Object.fromEntries(pairs);
  };
  const target: Target = {
    transport: given.transport,
    url: pick(kept.url, given.url),
    headers: mergePairs('headers'),
    command: pick(kept.command, given.command),
    args: given.args.map((arg, index) => pick(kept.args[index], arg)),
    cwd: pick(kept.cwd, given.cwd),
    env: mergePairs('env'),
    oauthClientId: pick(kept.oauthClientId, given.oauthClientId),
    oauthClientSecret: pick(kept.oauthClientSecret, given.oauthClientSecret),
  };
  if (originOf(target.url) !== originOf(kept.url)) return undefined;

  const texts = [...textsOf(target).values()];
  return {
    target,
    missingValues: [...new Set([...stored.missingValues, ...missingValues])].filter((name) =>
      texts.some((text) => isOpen(text, [name])),
    ),
    changed: differences(kept, target),
  };
}

/** The origin is found as text, since it may hold a variable. */
function originOf(url: string): string | undefined {
  return /^[^/]*(?:\/\/[^/?#]*)?/.exec(url)?.[0];
}

/** Lists the names of the fields, headers and variables that differ. */
function differences(before: Target, after: Target): string[] {
  return (Object.keys(after) as (keyof Target)[]).flatMap((field) => {
    if (field === 'headers' || field === 'env') {
      return Object.keys(after[field]).filter((name) => before[field][name] !== after[field][name]);
    }
    return isDeepStrictEqual(before[field], after[field]) ? [] : field;
  });
}
