import { GAP, isKnown, type Value } from '../values.ts';
import {
  itemOf,
  mixed,
  text,
  union,
  type ClassThing,
  type RecordThing,
  type Thing,
  type Things,
} from './things.ts';

const MAX_BASES = 16;

/** Looks for a member in a class and then in its bases. */
export function memberOf(of: ClassThing, key: string, self: Thing): Things | undefined {
  const classes: Thing[] = [of];
  for (const one of classes) {
    if (one.type !== 'class') continue;
    const found = one.members.get(key);
    if (found) return found.map((thing) => bind(thing, self));
    if (classes.length < MAX_BASES) classes.push(...one.bases);
  }
  return undefined;
}

export function libraryBaseOf(object: Thing): Thing | undefined {
  return object.type === 'record'
    ? object.class?.bases.find(({ type }) => type === 'library')
    : undefined;
}

function bind(thing: Thing, self: Thing): Thing {
  return thing.type === 'function' && thing.definition.self ? { ...thing, self } : thing;
}

export function readField(of: RecordThing, key: Value): Things {
  if (!isKnown(key)) return union([...of.fields.values(), of.others]);
  const own = of.fields.get(key.text)?.map((thing) => bind(thing, of));
  return own ?? (of.class && memberOf(of.class, key.text, of)) ?? partOf(of.others);
}

export function readItem(of: Thing & { type: 'list' }, key: Value): Things {
  if (key.text === 'length') return text({ text: GAP });
  return (/^\d+$/.test(key.text) ? of.items[Number(key.text)] : undefined) ?? itemOf([of]);
}

/** One setting picked out of the environment or a `.env` file is no longer all of it. */
export function partOf(things: Things): Things {
  return things.flatMap((thing) => {
    if (thing.type !== 'text' || !thing.value.origins) return thing;
    const origins = thing.value.origins.filter(({ name }) => !/^\*$|\.env[\w.]*$/.test(name));
    return text({ ...thing.value, origins });
  });
}

export const unknownPartOf = (thing: Thing): Things => partOf(text(mixed([thing])));
