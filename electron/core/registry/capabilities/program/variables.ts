import { union, type Scope, type Things } from './things.ts';

type Variable = { things: Things };

export function findVariable(scope: Scope | undefined, name: string): Variable | undefined {
  for (let current = scope; current; current = current.parent) {
    const variable = current.variables.get(name);
    if (variable) return variable;
  }
  return undefined;
}

/** Assigns variables, so that after a branch each holds what any of its arms left in it. */
export class Assignments {
  /** What the variables held before the running arm changed them. */
  #before: Map<Variable, Things> | undefined;

  assign(scope: Scope, name: string, things: Things, declares: boolean): void {
    let variable = declares ? scope.variables.get(name) : findVariable(scope, name);
    if (!variable) scope.variables.set(name, (variable = { things: [] }));
    this.#change(variable, things);
  }

  branch(arms: (() => void)[]): void {
    const outer = this.#before;
    const outcomes = new Map<Variable, Things[]>();
    for (const run of arms) {
      const before = (this.#before = new Map<Variable, Things>());
      run();
      for (const [variable, things] of before) {
        const all = outcomes.get(variable) ?? [];
        outcomes.set(variable, all);
        all.push(variable.things);
        variable.things = things;
      }
    }
    this.#before = outer;
    for (const [variable, all] of outcomes) {
      this.#change(variable, union(all.length < arms.length ? [variable.things, ...all] : all));
    }
  }

  /** A function's own variables outlive the arm that called it, in the closures that it made. */
  outsideBranch(run: () => void): void {
    const outer = this.#before;
    this.#before = undefined;
    run();
    this.#before = outer;
  }

  #change(variable: Variable, things: Things): void {
    if (this.#before && !this.#before.has(variable)) this.#before.set(variable, variable.things);
    variable.things = things;
  }
}
