import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { LongInteger, parseExactly } from '#shared/platform/long-integers.ts';

/** One level of a JSON Schema, as a form sees it. What no control can express is of the kind `json`. */
export interface Field {
  kind: 'text' | 'number' | 'integer' | 'choice' | 'list' | 'group' | 'json';
  schema: JsonObject;
  /** What `$ref` points into. */
  root: unknown;
  options: { value: unknown; label: string }[];
}

const KINDS: Partial<Record<string, Field['kind']>> = {
  string: 'text',
  number: 'number',
  integer: 'integer',
  array: 'list',
  object: 'group',
};
const MAX_HOPS = 20;
/** A schema that refers to itself could otherwise be unfolded without end. */
const MAX_GROUPS_OPENED = 30;

export function fieldOf(given: unknown, root: unknown = given): Field {
  const schema = unwrap(given, root);
  const types = [schema.type ?? (schema.properties ? 'object' : [])]
    .flat()
    .filter((type) => type !== 'null');
  const type = types.length === 1 && typeof types[0] === 'string' ? types[0] : '';
  const options = optionsOf(schema, type);
  const isFreeForm = type === 'object' && !isJsonObject(schema.properties);
  const kind = options.length > 0 ? 'choice' : isFreeForm ? 'json' : (KINDS[type] ?? 'json');
  return { kind, schema, root, options };
}

/** Follows a reference, and sees through a choice of one thing or null. */
function unwrap(given: unknown, root: unknown, hops = 0): JsonObject {
  if (!isJsonObject(given) || hops > MAX_HOPS) return {};
  const { $ref, allOf, anyOf, oneOf, ...own } = given;
  const branches = [allOf ?? anyOf ?? oneOf ?? []]
    .flat()
    .filter((branch) => !isJsonObject(branch) || branch.type !== 'null');
  if (typeof $ref === 'string') return { ...unwrap(pointedAt($ref, root), root, hops + 1), ...own };
  return branches.length === 1 ? { ...unwrap(branches[0], root, hops + 1), ...own } : given;
}

function pointedAt(reference: string, root: unknown): unknown {
  const [start, ...steps] = reference.split('/');
  return steps.reduce(
    (part, step) =>
      (part as JsonObject | undefined)?.[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    start === '#' ? root : undefined,
  );
}

function optionsOf(schema: JsonObject, type: string): Field['options'] {
  const option = (value: unknown, title?: unknown) => {
    const label = title ?? value;
    return { value, label: typeof label === 'string' ? label : JSON.stringify(label) };
  };
  const branches = [schema.oneOf ?? schema.anyOf ?? schema].flat();
  if (Array.isArray(schema.enum)) {
    return schema.enum.map((value, index) => option(value, [schema.enumNames].flat()[index]));
  }
  if (branches.every((branch): branch is JsonObject => isJsonObject(branch) && 'const' in branch)) {
    return branches.map((branch) =>
      option(branch.const, branch === schema ? undefined : branch.title),
    );
  }
  return type === 'boolean' ? [option(true), option(false)] : [];
}

/**
 * Lists the properties of a group, and after them whatever else `value` holds, so that nothing is
 * sent unseen.
 */
export function membersOf({ schema, root }: Field, value: JsonObject = {}) {
  const properties = new Map(
    Object.entries(isJsonObject(schema.properties) ? schema.properties : {}),
  );
  const required = [schema.required].flat();
  return [...new Set([...properties.keys(), ...Object.keys(value)])].map((name) => ({
    name,
    field: fieldOf(properties.get(name), root),
    required: required.includes(name),
    value: Object.hasOwn(value, name) ? value[name] : undefined,
  }));
}

export function itemOf({ schema, root }: Field): Field {
  return fieldOf(schema.items, root);
}

/** The place of a value among a field's choices, or -1. */
export function choiceOf({ options }: Field, value: unknown): number {
  const text = JSON.stringify(value);
  return options.findIndex((option) => JSON.stringify(option.value) === text);
}

/** Reads a number field's text. An emptied one is no value. */
export function numberIn(text: string): unknown {
  const [, sign = '', digits] = /^(-?)0*(\d+)(?:\.0*)?$/.exec(text) ?? [];
  if (digits) return parseExactly(sign + digits);
  return text === '' ? undefined : Number(text);
}

/** Whether the field's own control can show the value. */
export function fits(field: Field, value: unknown): boolean {
  const { kind } = field;
  if (value === undefined || kind === 'json') return true;
  if (kind === 'choice') return choiceOf(field, value) >= 0;
  if (value instanceof LongInteger) return kind === 'integer' || kind === 'number';
  if (kind === 'list') return Array.isArray(value);
  return kind === 'group'
    ? isJsonObject(value)
    : typeof value === (kind === 'text' ? 'string' : 'number');
}

/** Returns a field's default value. A group or a list that is not required starts out absent. */
export function initialValue(field: Field, isNeeded: boolean, opened = { count: 0 }): unknown {
  const { kind, schema, options } = field;
  if (schema.default !== undefined && schema.default !== null) return schema.default;
  if (!isNeeded) return undefined;
  if (kind === 'list') return [];
  if (kind === 'choice' && options.length === 1) return options[0]?.value;
  if (kind !== 'group' || ++opened.count > MAX_GROUPS_OPENED) return undefined;
  const entries = membersOf(field).map((member) => [
    member.name,
    initialValue(member.field, member.required, opened),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Drops the optional fields that were left empty, before a value is sent. */
export function withoutEmpty(field: Field, value: unknown): unknown {
  if (field.kind === 'list' && Array.isArray(value)) {
    return value
      .filter((item) => item !== undefined)
      .map((item) => withoutEmpty(itemOf(field), item));
  }
  if (field.kind !== 'group' || !isJsonObject(value)) return value;
  const entries = membersOf(field, value).flatMap((member) => {
    const kept = withoutEmpty(member.field, member.value);
    const isEmpty =
      member.field.kind !== 'json' &&
      member.field.kind !== 'choice' &&
      ['""', '[]', '{}'].includes(JSON.stringify(kept));
    return kept === undefined || (isEmpty && !member.required) ? [] : [[member.name, kept]];
  });
  return Object.fromEntries(entries);
}
