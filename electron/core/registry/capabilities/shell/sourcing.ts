import { derivedFrom, unknown, type Origin, type Value } from '../values.ts';
import { flatten } from './choices.ts';
import type { Variables } from './variables.ts';

/** What joins a script to those that it sources, or that source it. */
export interface Links {
  /** The names of the files that it sources. */
  sources: string[];
  variables: [name: string, value: Value][];
  /** Each function, with what it prints. */
  functions: [name: string, output: Value][];
  /** What it hands to commands that may be functions of a sourced file. */
  calls: [name: string, argument: Value][];
}

/**
 * Stand-ins for what only another file can tell: the `value` of a variable, and the `output` and
 * the `argument` of a function. `joinSourcedFiles` replaces them all.
 */
export const standIn = (role: 'value' | 'output' | 'argument', name: string): Origin => ({
  kind: 'variable',
  name: `${role} ${name}`,
});

export const isStandIn = ({ kind, name }: Origin): boolean =>
  kind === 'variable' && /^(?:value|output|argument) /.test(name);

/** Whatever the one who starts the script gives it. */
export const GIVEN: Value = unknown({ kind: 'argument', name: '' });

/** Collects a script's `Links` during the walk. */
export class Sourcing {
  readonly #sources = new Set<string>();
  readonly #calls = new Map<string, Value>();

  add({ text }: Value): void {
    this.#sources.add(text.split(/[/\\]/).at(-1) ?? '');
  }

  /** The value of a variable that the script has not set. */
  variable(name: string, value: Value): Value {
    if (this.#sources.size === 0) return value;
    return { ...derivedFrom(unknown(standIn('value', name)), value), text: value.text };
  }

  /** What a command prints that the script has not defined. */
  call(name: string, argument: Value, output: Value): Value {
    if (this.#sources.size === 0) return output;
    if (argument.origins) this.#calls.set(name, derivedFrom(this.#calls.get(name), argument));
    return { ...derivedFrom(unknown(standIn('output', name)), output), text: output.text };
  }

  links(variables: Variables, functions: Links['functions']): Links {
    return {
      sources: [...this.#sources],
      variables: variables.names().map((name) => {
        const value = flatten(variables.get(name) ?? []);
        return [name, value.text.length > 300 ? derivedFrom(value) : value];
      }),
      functions,
      calls: [...this.#calls],
    };
  }
}
