export type TemplateValues = Record<string, string | number>;

type Placeholder<Template> = Template extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholder<Rest>
  : never;

/** The argument list that fills a template: one object with all its placeholders, or nothing. */
export type TemplateArguments<Template> = [Placeholder<Template>] extends [never]
  ? []
  : [values: Record<Placeholder<Template>, string | number>];

/** A name or path from a hostile package must not be able to bloat a message. */
const MAX_VALUE_LENGTH = 500;

export function shorten(text: string, length = MAX_VALUE_LENGTH): string {
  return text.length > length
    ? `${text
        .slice(0, length - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .toWellFormed()}…`
    : text;
}

export function shortenValues(values: TemplateValues): TemplateValues {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [
      name,
      typeof value === 'string' ? shorten(value) : value,
    ]),
  );
}

export function fillTemplate(template: string, values: TemplateValues = {}): string {
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    String(values[name] ?? placeholder),
  );
}
