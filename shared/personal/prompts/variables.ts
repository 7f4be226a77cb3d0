/** A name may hold single spaces, as in `{{ due date }}`. A backslash before the braces keeps them as text. */
const VARIABLE =
  /\\\{\{|\{\{[^\S\r\n]{0,8}([\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]{0,63}(?: [\p{L}\p{M}\p{N}_.-]{1,64}){0,5})[^\S\r\n]{0,8}\}\}/gu;

/** This is more variables than anyone fills in. Later ones stay as text. */
export const MAX_VARIABLES = 50;

/** Lists a prompt's variables, each once, in the order of first use. */
export function variablesOf(content: string): string[] {
  const names = Array.from(content.matchAll(VARIABLE), ([, name]) => name?.normalize() ?? []);
  return [...new Set(names.flat())].slice(0, MAX_VARIABLES);
}

/** A value is never read for variables itself. A variable that has none stays as it was typed. */
export function fillPrompt(content: string, values: ReadonlyMap<string, string>): string {
  return content.replace(VARIABLE, (typed, name: string | undefined) =>
    name === undefined ? '{{' : (values.get(name.normalize()) ?? typed),
  );
}

/** Returns at least the length that `fillPrompt` would give, found without building so long a text. */
export function lengthWhenFilled(content: string, values: ReadonlyMap<string, string>): number {
  return [...content.matchAll(VARIABLE)].reduce(
    (sum, [, name = '']) => sum + (values.get(name.normalize())?.length ?? 0),
    content.length,
  );
}
