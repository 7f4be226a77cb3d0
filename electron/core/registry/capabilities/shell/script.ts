import type { SyntaxNode } from '../parser.ts';
import type { Value } from '../values.ts';
import type { Functions } from './functions.ts';
import type { Recorder } from './recorder.ts';
import type { Sourcing } from './sourcing.ts';
import type { Variables } from './variables.ts';

/** What is known at one point of the walk through a shell script. */
export interface Script {
  recorder: Recorder;
  variables: Variables;
  functions: Functions;
  sourcing: Sourcing;
  /** The running function's arguments. The script's own are unknown. */
  args: Value[] | undefined;
  /** The handlers given to `trap`, which run last and see the script's variables. */
  traps: { text: string; line: number }[];
  /** Walks a statement, and returns what it prints. */
  run(node: SyntaxNode, input?: Value): Value;
}

/** Walks something that cannot change the folder of what follows it. */
export function inSubshell(script: Script, walk: () => Value): Value {
  const { folder } = script.recorder;
  const output = walk();
  script.recorder.folder = folder;
  return output;
}
