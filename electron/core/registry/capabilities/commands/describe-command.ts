import type { Action } from '../effects.ts';
import { derivedFrom, type Value } from '../values.ts';

/** What starting a program does, and what it prints. `words` begin with the program. */
export function describeCommand(
  words: Value[],
  input?: Value,
): { actions: Action[]; output: Value } {
  const [program] = words;
  return { actions: program ? [{ kind: 'process', program }] : [], output: derivedFrom(input) };
}
