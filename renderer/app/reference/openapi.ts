import type { Access } from '#shared/platform/api/route.ts';

/** The parts of OpenAPI and JSON Schema that /openapi.json uses. */
interface Schema {
  type?: string | string[];
  format?: string;
  description?: string;
  enum?: unknown[];
  const?: unknown;
  default?: unknown;
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
}

interface Content {
  content?: Record<string, { schema?: Schema }>;
}

interface RawOperation {
  summary: string;
  tags: string[];
  security: Record<string, unknown>[];
  parameters?: {
    name: string;
    in: string;
    required?: boolean;
    description?: string;
    schema: Schema;
  }[];
  requestBody?: Content;
  responses: Record<string, Content>;
}

export interface OpenApi {
  info: { version: string };
  tags: { name: string }[];
  paths: Record<string, Record<string, RawOperation>>;
}

export interface Field {
  name: string;
  depth: number;
  type: string;
  isRequired: boolean;
  description?: string;
}

export type Operation = ReturnType<typeof operationsOf>[number];

export function operationsOf({ paths }: OpenApi) {
  return Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(
      ([method, { summary, tags, security, parameters = [], requestBody, responses }]) => {
        const statuses = Object.keys(responses).filter((status) => status !== 'default');
        const [mediaType, body] = Object.entries(requestBody?.content ?? {})[0] ?? [];
        const [answer] = Object.values(responses[statuses[0] ?? '']?.content ?? {});
        return {
          method: method.toUpperCase(),
          path,
          summary,
          feature: tags[0],
          access: (Object.keys(security[0] ?? {})[0] ?? 'public') as Access,
          parameters: parameters.map(
            ({ name, required = false, description, schema, ...rest }) => ({
              ...fieldOf(name, { description, ...schema }, 0, required),
              isInPath: rest.in === 'path',
            }),
          ),
          mediaType,
          body: fieldsOf(body?.schema ?? {}, 0),
          statuses,
          answer: fieldsOf(answer?.schema ?? {}, 0),
          isDownload: answer?.schema?.format === 'binary',
        };
      },
    ),
  );
}

/** Nested fields as rows. Those of a union's members are listed together, and are required only if all have them. */
function fieldsOf(schema: Schema, depth: number): Field[] {
  const shapes = shapesOf(schema);
  const names = new Set(shapes.flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...names].flatMap((name) => {
    const forms = shapes.flatMap(({ properties }) => properties?.[name] ?? []);
    const merged = { ...forms[0], ...(forms.length > 1 && { anyOf: forms }) };
    const isRequired =
      shapes.every(({ required }) => required?.includes(name)) && merged.default === undefined;
    return [fieldOf(name, merged, depth, isRequired), ...fieldsOf(merged, depth + 1)];
  });
}

function shapesOf(schema: Schema): Schema[] {
  const inner = schema.anyOf ?? schema.oneOf ?? (schema.items ? [schema.items] : undefined);
  return inner?.flatMap(shapesOf) ?? (schema.properties ? [schema] : []);
}

function fieldOf(name: string, schema: Schema, depth: number, isRequired: boolean): Field {
  const usual = schema.default === undefined ? '' : ` = ${JSON.stringify(schema.default)}`;
  return { name, depth, isRequired, type: typeOf(schema) + usual, description: schema.description };
}

function typeOf(schema: Schema): string {
  const { items, format, type = 'any' } = schema;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const choices =
    (schema.anyOf ?? schema.oneOf)?.map(typeOf) ?? values?.map((value) => JSON.stringify(value));
  if (choices) return [...new Set(choices)].join(' | ');
  if (items) return `${typeOf(items).replace(/.* .*/, '($&)')}[]`;
  return format === 'binary' ? 'file' : [type].flat().join(' | ');
}
