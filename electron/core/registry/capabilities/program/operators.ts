import { noteField } from '../apis/environment.ts';
import { hasDefaults, setProperty } from '../apis/network.ts';
import type { Site } from '../apis/rules.ts';
import { GAP, unknown } from '../values.ts';
import { is, type Expression } from './expressions.ts';
import {
  append,
  joinText,
  list,
  mapText,
  mixed,
  setField,
  spread,
  valuesOf,
  type Things,
  type Scope,
} from './things.ts';
import { findVariable } from './variables.ts';

/** `+` joins lists as well as text. */
export function add(parts: Things[]): Things {
  const hasList =
    parts.length === 2 && parts.some((part) => part.some(({ type }) => type === 'list'));
  const isText = parts.some((part) =>
    part.some(({ type, value }) => type === 'text' && value.text !== GAP),
  );
  return hasList && !isText ? [list(parts.flatMap(spread))] : joinText(parts);
}

export function set(of: Things, keys: Things, things: Things, site: Site): void {
  for (const key of valuesOf(keys)) noteField(key.text, things, site);
  const [key = unknown()] = keys.length === 1 ? valuesOf(keys) : [];
  for (const thing of of) {
    if (thing.type === 'record') setField(thing, key.text, things);
    else if (thing.type === 'list') append(thing, [things]);
    else if (thing.type === 'library' && thing.handle) setProperty(thing.handle, key.text, things);
  }
}

/** A loop runs only once here, so a number in a variable stands for any index. */
export function anyIndex(keys: Things): Things {
  return mapText(keys, (key) => (/^\d+$/.test(key) ? GAP : key));
}

/** What is put into `a.b.c` is in `a` too. */
export function noteInside(place: Expression, things: Things, scope: Scope): void {
  let outer = place;
  while (is(outer, 'get')) outer = outer.of;
  if (outer === place || !is(outer, 'name')) return;
  for (const thing of findVariable(scope, outer.name)?.things ?? []) {
    if (thing.type === 'record' || thing.type === 'list' || hasDefaults(thing)) {
      thing.value = mixed([thing], things);
    }
  }
}
