import type { SyntaxNode } from '../parser.ts';
import { concat, derivedFrom, unknown, type Value } from '../values.ts';
import { standIn } from './sourcing.ts';

/** Calls within calls are followed this deep, which bounds the stack. */
const MAX_CALL_DEPTH = 5;

/**
 * A script's own functions. Each call walks the body with its arguments, for as long as that keeps
 * the work proportional to the script's size.
 */
export class Functions {
  readonly #byName = new Map<string, SyntaxNode[]>();
  /** Those that are yet to be walked with unknown arguments, and where those come from. */
  readonly #pending = new Map<SyntaxNode, Value>();
  readonly #running = new Set<SyntaxNode>();
  readonly #outputs = new Map<SyntaxNode | undefined, Value>();
  #budget: number;

  constructor(scriptLength: number) {
    this.#budget = 10 * scriptLength + 50_000;
  }

  define(name: string, definition: SyntaxNode): void {
    const definitions = this.#byName.get(name) ?? [];
    definitions.push(definition);
    this.#byName.set(name, definitions);
    this.#pending.set(definition, unknown(standIn('argument', name)));
  }

  /** Each function, with where what it prints may come from. */
  outputs(): [name: string, output: Value][] {
    return [...this.#byName].map(([name, definitions]) => [
      name,
      derivedFrom(this.#outputs.get(definitions.at(-1))),
    ]);
  }

  /** Returns what the function prints, or undefined if the script has none of that name. */
  call(name: string, args: Value[], walk: (definition: SyntaxNode) => Value): Value | undefined {
    const definition = this.#byName.get(name)?.at(-1);
    if (!definition) return undefined;
    const size = definition.endIndex - definition.startIndex;
    const isRecursive = this.#running.has(definition);
    if (isRecursive || this.#running.size >= MAX_CALL_DEPTH || size > this.#budget) {
      const passed = derivedFrom(this.#pending.get(definition), concat(args));
      if (!isRecursive) this.#pending.set(definition, passed);
      return passed;
    }
    this.#budget -= size;
    this.#pending.delete(definition);
    return this.#run(definition, () => walk(definition));
  }

  /** Walks what no call reached, such as a trap's handler or a library's functions. */
  walkRest(walk: (definition: SyntaxNode, argument: Value) => Value): void {
    const walked = new Set<SyntaxNode>();
    // Callers tend to stand after what they call.
    const lastFirst = [...this.#byName.values()].flat().reverse();
    for (const definitions of [lastFirst, this.#pending.keys()]) {
      for (const definition of definitions) {
        const argument = this.#pending.get(definition);
        if (!argument || walked.has(definition)) continue;
        walked.add(definition);
        this.#run(definition, () => walk(definition, argument));
      }
    }
  }

  #run(definition: SyntaxNode, walk: () => Value): Value {
    this.#running.add(definition);
    const output = walk();
    this.#running.delete(definition);
    this.#outputs.set(definition, output);
    return output;
  }
}
