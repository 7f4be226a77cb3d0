import { finding, type Finding } from '#shared/registry/findings/finding.ts';
import { isJsonObject, type Tool } from './schemas.ts';
import { descriptionOf } from './tools.ts';

const SPECIFIED_NAME = /^[\w.-]{1,128}$/;
/** The tool names that the interfaces of OpenAI and Anthropic both take. */
const PORTABLE_NAME = /^[\w-]{1,64}$/;
const COMBINERS = ['oneOf', 'anyOf', 'allOf'];
const MAX_PER_SCHEMA = 10;

/** Says, for each tool, what would make a real client refuse it, or the whole list. */
export function checkTools(tools: Tool[], prefix = ''): Finding[][] {
  const counts = new Map<string, number>();
  for (const { name } of tools) counts.set(name, (counts.get(name) ?? 0) + 1);

  return tools.map((tool) => [
    ...checkName(tool.name, prefix),
    ...(counts.get(tool.name) === 1 ? [] : [finding('tool.duplicate', {}, { name: tool.name })]),
    ...(descriptionOf(tool).trim() ? [] : [finding('tool.no-description', {})]),
    ...(isJsonObject(tool.execution) && tool.execution.taskSupport === 'required'
      ? [finding('tool.needs-tasks', {})]
      : []),
    ...checkSchema('inputSchema', tool.inputSchema),
    ...(tool.outputSchema === undefined ? [] : checkSchema('outputSchema', tool.outputSchema)),
  ]);
}

function checkName(name: string, prefix: string): Finding[] {
  if (!SPECIFIED_NAME.test(name)) return [finding('tool.name-invalid', {}, { name })];
  return PORTABLE_NAME.test(prefix + name)
    ? []
    : [finding('tool.name-unportable', {}, { name: prefix + name })];
}

function checkSchema(field: string, schema: unknown): Finding[] {
  if (!isJsonObject(schema) || schema.type !== 'object') {
    return [finding('tool.not-object', {}, { field })];
  }
  const combiner = field === 'inputSchema' && COMBINERS.find((keyword) => keyword in schema);
  return [
    ...(combiner ? [finding('tool.combined', {}, { keyword: combiner })] : []),
    ...checkPart(field, schema).slice(0, MAX_PER_SCHEMA),
  ];
}

function checkPart(field: string, schema: unknown): Finding[] {
  if (typeof schema === 'boolean') return [finding('tool.boolean-schema', {}, { field })];
  if (!isJsonObject(schema)) return [];

  const { type, properties, items, prefixItems } = schema;
  const lacksItems =
    field.startsWith('input') && type === 'array' && items === undefined && !prefixItems;
  const parts = [
    ...Object.entries(isJsonObject(properties) ? properties : {}).map(
      ([name, part]) => [`.${name}`, part] as const,
    ),
    ...(prefixItems ? [] : [['[]', items] as const]),
    ...COMBINERS.flatMap((keyword) => [schema[keyword]].flat().map((part) => ['', part] as const)),
  ];
  return [
    ...(lacksItems ? [finding('tool.no-items', {}, { field })] : []),
    ...parts.flatMap(([step, part]) => checkPart(field + step, part)),
  ];
}
