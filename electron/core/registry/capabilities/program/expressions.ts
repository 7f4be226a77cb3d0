import { clip } from '../values.ts';

export type Ecosystem = 'python' | 'node';

/**
 * Python and JavaScript are both reduced to this small language, which `trace` runs. A string is
 * itself, and null is a value of which nothing is known.
 */
export type Expression =
  | string
  | null
  | { op: 'name'; name: string }
  | { op: 'import'; module: string }
  /** Python's `from module import *`. */
  | { op: 'import-all'; module: string }
  | { op: 'get'; of: Expression; key: Expression; line: number }
  /** Any one item of a collection. */
  | { op: 'item'; of: Expression }
  | CallExpression
  /**
   * `text` and `path` join their parts. `either` is one of them, or no value if there are none, and
   * `default` likewise, but takes a known part for an unknown one. `mix` is computed from them, and
   * `steps` runs them and is the last.
   */
  | { op: 'text' | 'path' | 'either' | 'default' | 'mix' | 'steps' | 'list'; parts: Expression[] }
  /** In a list or among arguments, the items of a collection. */
  | { op: 'spread'; of: Expression }
  | RecordExpression
  | FunctionExpression
  | { op: 'class'; bases: Expression[]; members: [name: string, value: Expression][] }
  /** With `declares`, the name is the running function's own. */
  | { op: 'assign'; name: string; value: Expression; declares: boolean }
  | { op: 'set'; of: Expression; key: Expression; value: Expression; line: number }
  /** One of the arms runs. */
  | { op: 'branch'; arms: Expression[] }
  | { op: 'return'; value: Expression };

export interface CallExpression {
  op: 'call';
  callee: Expression;
  args: Expression[];
  named?: RecordExpression;
  line: number;
}

export interface RecordExpression {
  op: 'record';
  /** An entry with no key takes over the fields of its value. */
  entries: { key?: Expression; value: Expression; line: number }[];
}

export interface FunctionExpression {
  op: 'function';
  name?: string;
  parameters: Parameter[];
  body: Expression;
  /** What a method calls its object. */
  self?: string;
  isGetter?: boolean;
}

export interface Parameter {
  name: string;
  fallback?: Expression;
  /** A call that leaves it out relies on a decorator to give it, as with a command's options. */
  isRequired?: boolean;
  /** It takes the remaining positional or named arguments. */
  rest?: 'list' | 'record';
}

/** One file's code. */
export interface Program {
  ecosystem: Ecosystem;
  body: Expression;
  /** Every module that it names, as written. */
  imports: { module: string; line: number }[];
  /** The names that it uses. A function with none of them is an entry point. */
  names: string[];
  /** The number of expressions that it was read from, which sets how long tracing may take. */
  size: number;
}

export function is<Op extends string>(
  expression: Expression,
  op: Op,
): expression is Expression & { op: Op } {
  return typeof expression === 'object' && expression?.op === op;
}

export const NOTHING: Expression = { op: 'either', parts: [] };

export const name = (text: string): Expression => ({ op: 'name', name: text });

export function steps(parts: Expression[]): Expression {
  return parts.length === 1 ? (parts[0] ?? null) : { op: 'steps', parts };
}

/** Leaves out the parts that do nothing, such as the text of comments and docstrings. */
export function block(parts: Expression[]): Expression {
  const active = parts.filter((part) => part !== null && typeof part !== 'string');
  return active.length > 0 ? steps(active) : null;
}

export function mix(all: Expression[]): Expression {
  const parts = all.filter((part) => part !== null && typeof part !== 'string');
  return parts.length > 0 ? { op: 'mix', parts } : null;
}

export const optional = (arm: Expression): Expression => ({ op: 'branch', arms: [arm, null] });

export function declare(variable: string, value: Expression): Expression {
  return { op: 'assign', name: variable, value, declares: true };
}

/** Encoded data, such as an icon, is no name or address, and would only swell what is stored. */
export function literalOf(text: string): Expression {
  return /^[A-Za-z\d+/=]{200}/.test(text) ? null : clip(text);
}

const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|\r?\n|([^]))/gi;
const ESCAPED: Record<string, string> = { n: '\n', t: '\t', r: '\r' };

/** Reads the escapes that Python and JavaScript have in common. */
export function unescape(text: string): string {
  return text.replace(ESCAPE, (all, byte?: string, unit?: string, letter?: string) => {
    const code = byte ?? unit;
    if (code) return String.fromCharCode(parseInt(code, 16));
    if (letter === undefined) return '';
    return ESCAPED[letter] ?? (/\w/.test(letter) ? all : letter);
  });
}
