import type { Action } from '../effects.ts';
import { contentOf, derivedFrom, type Value } from '../values.ts';

export interface Call {
  /** Its base name, in lower case. */
  program: string;
  args: Value[];
  /** What is piped or redirected into it. */
  input?: Value;
}

export interface Outcome {
  actions?: Action[];
  /** What it prints. If this is left out, that is made from its input and its arguments. */
  output?: Value;
  /** The command that it starts in turn, as `sudo` does. */
  starts?: Value[];
  /** The command whose work it does without starting it, as `python -m pip` does. */
  actsAs?: Value[];
}

export type Meaning = (call: Call) => Outcome;

/** Each key is a list of programs, separated by spaces. */
export type Meanings = Record<string, Meaning>;

export const namesIn = (list: string): string[] => list.split(/\s+/).filter(Boolean);

export const setOf = (list: string): Set<string> => new Set(namesIn(list));

/** Gives each name in a table's keys an entry of its own. */
export function byName<T>(table: Record<string, T>): Map<string, T> {
  return new Map(
    Object.entries(table).flatMap(([list, entry]) =>
      namesIn(list).map((name) => [name, entry] as const),
    ),
  );
}

/** Other text from the same origins. */
export const withText = (value: Value, text: string): Value => ({ ...value, text });

export const reads = (paths: Value[]): Action[] => paths.map((path) => ({ kind: 'read', path }));

export const writes = (paths: Value[], data?: Value): Action[] =>
  paths.map((path) => ({ kind: 'write', path, data }));

export const deletes = (paths: Value[]): Action[] =>
  paths.map((path) => ({ kind: 'delete', path }));

/** One value for several that travel together, or none if there are none. */
export function together(values: (Value | undefined)[]): Value | undefined {
  const given = values.filter((value) => value !== undefined);
  return given.length > 1 ? given.reduce((all, one) => derivedFrom(all, one)) : given[0];
}

/** What is in these files, of which `-` is the input. */
export const contentsOf = (paths: Value[], input?: Value): Value | undefined =>
  together(paths.map((path) => (path.text === '-' ? derivedFrom(input) : contentOf(path))));

export const baseName = (path: string): string =>
  path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
