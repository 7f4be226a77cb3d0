import type { TemplateValues } from '#shared/platform/template.ts';
import type { Finding } from './finding.ts';

const PREFIX = 'finding.';

/**
 * Turns a finding into an error's `{problem}`, with the key and values by which it can be
 * translated.
 */
export function asProblem({ code, reason, message, values = {} }: Finding, place = '') {
  const prefixed = Object.entries(values).map(([name, value]) => [PREFIX + name, value] as const);
  return {
    ...Object.fromEntries(prefixed),
    finding: `${code}.${reason}`,
    place,
    problem: place + message,
  };
}

export function valuesOfProblem(details: TemplateValues): TemplateValues {
  return Object.fromEntries(
    Object.entries(details).flatMap(([name, value]) =>
      name.startsWith(PREFIX) ? [[name.slice(PREFIX.length), value]] : [],
    ),
  );
}
