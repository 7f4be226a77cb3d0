import { anyOf, bounded, type Choices } from './choices.ts';

interface Variable {
  choices: Choices;
  /** The branch that set it last, and what it may be if that branch is not taken. */
  branch: number;
  otherwise: Choices;
}

/** A script's variables, followed in the order of its lines through every branch. */
export class Variables {
  readonly #all = new Map<string, Variable>();
  /** For each running function, what its local variables hide. */
  readonly #hidden: Map<string, Variable | undefined>[] = [];
  #branch = 0;
  #branches = 0;

  get(name: string): Choices | undefined {
    return this.#all.get(name)?.choices;
  }

  names(): string[] {
    return [...this.#all.keys()];
  }

  set(name: string, choices: Choices): void {
    const [before, branch] = [this.#all.get(name), this.#branch];
    const otherwise = (before?.branch === branch ? before.otherwise : before?.choices) ?? [];
    const kept = branch === 0 ? [] : otherwise;
    this.#all.set(name, {
      choices: anyOf([...choices.map(bounded), ...kept]),
      branch,
      otherwise: kept,
    });
  }

  /** Sets it whatever it was, as a loop does. */
  replace(name: string, choices: Choices): void {
    this.#all.delete(name);
    this.set(name, choices);
  }

  declareLocal(name: string): void {
    const hidden = this.#hidden.at(-1);
    if (hidden && !hidden.has(name)) hidden.set(name, this.#all.get(name));
    this.#all.delete(name);
  }

  inBranch<T>(walk: () => T): T {
    const outer = this.#branch;
    this.#branch = ++this.#branches;
    const result = walk();
    this.#branch = outer;
    return result;
  }

  inFunction<T>(walk: () => T): T {
    this.#hidden.push(new Map());
    const result = walk();
    for (const [name, variable] of this.#hidden.pop() ?? []) {
      if (variable) this.#all.set(name, variable);
      else this.#all.delete(name);
    }
    return result;
  }
}
