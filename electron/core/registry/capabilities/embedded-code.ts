import type { Effect, Reading } from './effects.ts';
import { derivedFrom, GAP, unknown, type Origin, type Value } from './values.ts';

/** Moves what embedded code does to the lines of the file that holds it. */
export function placeWithin(
  code: Effect & { kind: 'code' },
  inner: Reading,
  language: string,
): Effect[] {
  const effects = inner.effects.flatMap((one) => (one.kind === 'code' ? (one.effects ?? []) : one));
  if (inner.unparsedLine) {
    effects.push({ kind: 'unread', reason: 'syntax', language, line: inner.unparsedLine });
  }
  // A document's examples are often fragments, with placeholders that no grammar takes.
  const isFragment = (one: Effect) =>
    code.inDocument && one.kind === 'unread' && one.reason === 'syntax';
  const variables = new Map(code.variables);
  const isOwnVariable = (one: Effect) => one.kind === 'environment' && variables.has(one.name.text);
  return effects
    .filter((one) => !isFragment(one) && !isOwnVariable(one))
    .map((one) => (variables.size > 0 ? fillVariables(one, variables) : one))
    .map((effect) => ({
      ...fillGaps(effect, code.source),
      line: code.line + (code.keepsLines ? effect.line - 1 : 0),
      ...(code.inDocument && { inDocument: true }),
    }));
}

/** What a request or an `eval` has in a gap of the source came from where the source did. */
function fillGaps(effect: Effect, { origins }: Value): Effect {
  const fill = (value?: Value) =>
    origins && value?.text.includes(GAP)
      ? { ...value, origins: [...(value.origins ?? []), ...origins] }
      : value;
  if (effect.kind === 'dynamic') return { ...effect, code: fill(effect.code) };
  if (effect.kind !== 'network') return effect;
  const { url, data, headers } = effect;
  return { ...effect, url: fill(url) ?? url, data: fill(data), headers: fill(headers) };
}

/** Gives an effect's values what the script around the code has put into its variables. */
function fillVariables(effect: Effect, variables: Map<string, Value>): Effect {
  const givenFor = ({ kind, name }: Origin) =>
    kind === 'variable' ? variables.get(name) : undefined;
  const changes = Object.entries(effect).flatMap(([key, field]: [string, unknown]) => {
    const { text = '', origins = [] } = (field ?? {}) as Partial<Value>;
    if (!origins.some(givenFor)) return [];
    const start = origins[0] && text.startsWith(GAP) && givenFor(origins[0])?.text;
    const filled = derivedFrom(...origins.map((origin) => givenFor(origin) ?? unknown(origin)));
    return [[key, { ...filled, text: start ? start + text.slice(1) : text }] as const];
  });
  return { ...effect, ...Object.fromEntries(changes) };
}
