import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import { parseExactly } from '#shared/platform/long-integers.ts';

/** Each argument with the schemas that it may have, and the arguments that are always needed. */
interface Shape {
  properties: Map<string, unknown[]>;
  required: string[];
}

const COMBINERS = ['allOf', 'anyOf', 'oneOf'];
/**
 * MCP allows these keywords at the top of a schema. Anthropic or OpenAI refuses the whole request
 * for one.
 */
const REFUSED = [...COMBINERS, '$ref', 'not', 'enum', 'const'];
const INTO_COMBINER = /("\$ref":"#\/)(allOf|anyOf|oneOf)\/(\d+)/g;
const MAX_DEPTH = 16;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const objectOf = (value: unknown): JsonObject => (isJsonObject(value) ? value : {});

/**
 * Rewrites a tool's input schema as one object with properties, which every provider takes. It may
 * allow more than the tool's own, so its description names the choices, and the server has the last
 * word.
 */
export function asPlainObjectSchema(given: unknown): JsonObject {
  const schema = objectOf(given);
  if (!REFUSED.some((key) => key in schema)) return { properties: {}, ...schema, type: 'object' };

  const root = withBranchesAsDefinitions(schema);
  const shapeOf = shapeReader(root);
  const { properties, required } = shapeOf(root);
  const choices = [root.anyOf, root.oneOf].flatMap((branches) => {
    const sets = new Set(listOf(branches).map((one) => shapeOf(one).required.join(' and ')));
    return sets.size > 1 && !sets.has('') ? `Give ${[...sets].join(', or ')}.` : [];
  });
  const description = [root.description, ...choices].filter((one) => typeof one === 'string');
  const merged = [...properties].map(([name, anyOf]): [string, unknown] => [
    name,
    anyOf.length > 1 ? { anyOf } : anyOf[0],
  ]);
  return {
    ...Object.fromEntries(Object.entries(root).filter(([key]) => !REFUSED.includes(key))),
    ...(description.length > 0 && { description: description.join(' ') }),
    type: 'object',
    properties: Object.fromEntries(merged),
    required,
  };
}

/** A reference such as `#/anyOf/0/properties/id` must still lead somewhere once `anyOf` is gone. */
function withBranchesAsDefinitions(schema: JsonObject): JsonObject {
  const moved = new Map<string, [string, number]>();
  const text = JSON.stringify(schema).replace(
    INTO_COMBINER,
    (_whole, lead: string, key: string, index: string) => {
      moved.set(`${key}_${index}`, [key, Number(index)]);
      return `${lead}$defs/${key}_${index}`;
    },
  );
  if (moved.size === 0) return schema;
  const root = parseExactly(text) as JsonObject;
  const added = [...moved].map(([name, [key, index]]) => [name, listOf(root[key])[index]] as const);
  return { ...root, $defs: { ...objectOf(root.$defs), ...Object.fromEntries(added) } };
}

/** Each schema is read once, however often it is referred to, and even from inside itself. */
function shapeReader(root: JsonObject) {
  const known = new Map<unknown, Shape>();
  return function shapeOf(given: unknown, depth = 0): Shape {
    const shape = known.get(given) ?? { properties: new Map<string, unknown[]>(), required: [] };
    if (known.has(given) || !isJsonObject(given) || depth > MAX_DEPTH) return shape;
    known.set(given, shape);

    const shapesOf = (list: unknown) => listOf(list).map((one) => shapeOf(one, depth + 1));
    const always = shapesOf([resolve(root, given.$ref), ...listOf(given.allOf)]);
    const choices = [shapesOf(given.anyOf), shapesOf(given.oneOf)];
    const own = Object.entries(objectOf(given.properties)).map(
      ([name, one]): [string, unknown[]] => [name, [one]],
    );
    const inner = [...always, ...choices.flat()].flatMap(({ properties }) => [...properties]);
    for (const [name, schemas] of inner) {
      const all = [...(shape.properties.get(name) ?? []), ...schemas];
      shape.properties.set(name, [
        ...new Map(all.map((one) => [JSON.stringify(one), one])).values(),
      ]);
    }
    // What a schema says of its own argument holds whichever branch is taken.
    for (const [name, schemas] of own) shape.properties.set(name, schemas);

    const needed = [
      ...listOf(given.required).filter((name) => typeof name === 'string'),
      ...always.flatMap(({ required }) => required),
      ...choices.flatMap(
        (branches) =>
          branches[0]?.required.filter((name) =>
            branches.every(({ required }) => required.includes(name)),
          ) ?? [],
      ),
    ];
    shape.required = [...new Set(needed)];
    return shape;
  };
}

function resolve(root: JsonObject, reference: unknown): unknown {
  if (typeof reference !== 'string' || !reference.startsWith('#/')) return undefined;
  const steps = reference.split('/').slice(1);
  return steps.reduce<unknown>(
    (at, step) => objectOf(at)[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
}
