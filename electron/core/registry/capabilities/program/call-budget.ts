import type { Arguments } from '../apis/rules.ts';
import { TooComplexError } from '../parser.ts';
import type { FunctionExpression, Program } from './expressions.ts';
import type { ClassThing, FunctionThing, Thing, Things } from './things.ts';

/** Calls are followed for this many steps for each expression in the source, so time is linear. */
const STEPS_PER_EXPRESSION = 10;
const FREE_STEPS = 20_000;
/** One function may take this share of them, so that a busy helper does not starve the rest. */
const SHARE = 1 / 20;

/** Every function still runs once after that. Only code made to be slow takes this many times more. */
const OVERRUN = 8;
const CHARACTERS_PER_STEP = 16;

interface Tally {
  callee: FunctionThing;
  owner?: ClassThing;
  runs: number;
  /** Taken in its own body, without those of the functions that it called. */
  steps: number;
  isRunning: boolean;
  wasSkipped: boolean;
}

/** Decides which calls are followed, and remembers their results. */
export class CallBudget {
  readonly #tallies = new Map<FunctionExpression, Tally>();
  readonly #results = new Map<string, Things>();
  readonly #ids = new WeakMap<object, number>();
  readonly #limit: number;
  readonly #programs: Program[];
  #current: Tally | undefined;
  #steps = 0;
  #recorded = 0;
  #lastId = 0;

  constructor(programs: Program[]) {
    this.#programs = programs;
    this.#limit = programs.reduce((sum, { size }) => sum + size * STEPS_PER_EXPRESSION, FREE_STEPS);
  }

  step(count = 1): void {
    this.#steps += count;
    if (this.#current) this.#current.steps += count;
    if (this.#steps > this.#limit * OVERRUN) throw new TooComplexError();
  }

  /** Counts the characters of an effect, which is stored and so must not dwarf its code. */
  record(length: number): void {
    this.#recorded += length;
    if (this.#recorded > this.#limit * CHARACTERS_PER_STEP) throw new TooComplexError();
  }

  define(callee: FunctionThing): FunctionThing {
    if (!this.#tallies.has(callee.definition)) {
      this.#tallies.set(callee.definition, {
        callee,
        runs: 0,
        steps: 0,
        isRunning: false,
        wasSkipped: false,
      });
    }
    return callee;
  }

  defineClass(owner: ClassThing): ClassThing {
    for (const member of [...owner.members.values()].flat()) {
      const tally = member.type === 'function' && this.#tallies.get(member.definition);
      if (tally) tally.owner = owner;
    }
    return owner;
  }

  /** Gives the result of a call, or nothing if it is not followed. */
  call(callee: FunctionThing, given: Arguments, run?: () => Things): Things | undefined {
    const tally = this.#tallies.get(callee.definition);
    if (!tally || tally.isRunning) return undefined;
    const { definition, scope, self } = callee;
    const key = [
      ...[definition, scope, self ?? scope].map((one) => this.#idOf(one)),
      ...[...given.args, [given.named]].map((things) => this.#describe(things, 2)),
    ].join('\n');
    const earlier = this.#results.get(key);
    if (earlier) return earlier;
    const isSpent = this.#steps > this.#limit || tally.steps > this.#limit * SHARE;
    if (!run || (isSpent && tally.runs > 0)) {
      tally.wasSkipped = true;
      return undefined;
    }
    const result = run();
    this.#results.set(key, result);
    return result;
  }

  running({ definition }: FunctionThing, run: () => void): void {
    const [outer, tally] = [this.#current, this.#tallies.get(definition)];
    if (!tally) return;
    [this.#current, tally.isRunning] = [tally, true];
    tally.runs++;
    this.step(definition.parameters.length);
    run();
    [this.#current, tally.isRunning] = [outer, false];
  }

  /**
   * The functions that must still run on unknown arguments: those that nothing called, and those
   * with a call that was not followed. Callers come before what they may call.
   */
  *uncalled(): Generator<{ callee: FunctionThing; owner?: ClassThing }> {
    const used = new Set(this.#programs.flatMap(({ names }) => names));
    const done = new Set<Tally>();
    const isDue = (tally: Tally) => !done.has(tally) && (tally.runs === 0 || tally.wasSkipped);
    const isEntry = ({ callee }: Tally) => !used.has(callee.definition.name ?? '');
    for (let isBusy = true, round = 0; isBusy; round++) {
      isBusy = round === 0;
      // The map grows while it is read, as the functions that run define others.
      for (const tally of this.#tallies.values()) {
        if (!isDue(tally) || (round === 0 && !isEntry(tally))) continue;
        done.add(tally);
        isBusy = round < 3;
        yield tally;
      }
    }
  }

  #idOf(one: object): number {
    const id = this.#ids.get(one) ?? ++this.#lastId;
    this.#ids.set(one, id);
    return id;
  }

  /** Arguments that are described alike have the same effects. */
  #describe(things: Things, depth: number): string {
    return things.map((thing) => this.#describeOne(thing, depth)).join('|');
  }

  #describeOne(thing: Thing, depth: number): string {
    this.#steps++;
    const { text, origins } = thing.value;
    const value = origins ? text + origins.map(({ name }) => name).join() : text;
    if (thing.type === 'text') return value;
    if (thing.type === 'library' && !thing.handle) return thing.name + value;
    const isShort = (size: number) => depth > 0 && size <= 12 && this.#steps < this.#limit;
    if (thing.type === 'list' && isShort(thing.items.length)) {
      return `[${thing.items.map((item) => this.#describe(item, depth - 1)).join()}]`;
    }
    if (thing.type === 'record' && !thing.class && isShort(thing.fields.size)) {
      const fields = [...thing.fields].map(([key, one]) => key + this.#describe(one, depth - 1));
      return `{${fields.join()}${value}}`;
    }
    return `#${this.#idOf(thing)}${value}`;
  }
}
