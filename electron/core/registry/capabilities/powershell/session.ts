import type { SyntaxNode } from '../parser.ts';
import { bounded } from '../shell/choices.ts';
import type { Functions } from '../shell/functions.ts';
import type { Recorder } from '../shell/recorder.ts';
import type { Sourcing } from '../shell/sourcing.ts';
import type { Variables } from '../shell/variables.ts';
import { concat, type Value } from '../values.ts';

/** What an object is beside its text. */
interface Shape {
  items?: Value[];
  /** A hash table's entries, by their names in lower case. */
  entries?: Map<string, Value>;
  isScriptBlock?: boolean;
}

/** What is known at one point of the walk through a PowerShell script. */
export interface Session {
  recorder: Recorder;
  /** By their names in lower case, as are the functions. */
  variables: Variables;
  functions: Functions;
  sourcing: Sourcing;
  shapes: WeakMap<Value, Shape>;
  /** The script as written, which differs from what was parsed. */
  source: string;
  evaluate(node: SyntaxNode): Value;
}

export const textOf = ({ source }: Session, node: SyntaxNode): string =>
  source.slice(node.startIndex, node.endIndex);

export function withShape(session: Session, value: Value, shape: Shape): Value {
  const shaped = { ...value };
  session.shapes.set(shaped, shape);
  return shaped;
}

export const itemsOf = (session: Session, value: Value): Value[] =>
  session.shapes.get(value)?.items ?? [value];

export function listOf(session: Session, values: Value[]): Value {
  const items = bounded(
    values.flatMap((value) => itemsOf(session, value)).filter(({ text }) => text),
  );
  return withShape(session, concat(items, ' '), { items });
}

export const childOfType = (node: SyntaxNode | undefined, type: string): SyntaxNode | undefined =>
  node?.children.find((child) => child.type === type);

/** The grammar wraps each operand in a node for every level of precedence. */
export function unwrap(node: SyntaxNode): SyntaxNode {
  let inner = node;
  while (inner.children.length === 1 && /_expression$|^pipeline/.test(inner.type)) {
    inner = inner.children[0] as SyntaxNode;
  }
  return inner;
}
