import { describeCommand, isKnownProgram } from '../commands/describe-command.ts';
import { setsVariable } from '../commands/wrappers.ts';
import type { Action } from '../effects.ts';
import type { SyntaxNode } from '../parser.ts';
import { concat, derivedFrom, known, unknown, type Value } from '../values.ts';
import { BUILTINS } from './builtins.ts';
import { anyOf, flatten, inRow, joined, only } from './choices.ts';
import { redirected, redirectsOf } from './redirections.ts';
import type { Script } from './script.ts';
import { expand, expandWords } from './words.ts';

export function assign(script: Script, node: SyntaxNode, { isLocal = false } = {}): void {
  const [target, value] = [node.childForFieldName('name'), node.childForFieldName('value')];
  const name = (target?.childForFieldName('name') ?? target)?.text ?? '';
  let choices = value ? expand(script, value) : only(known(''));
  const before = script.variables.get(name);
  if (isLocal) script.variables.declareLocal(name);
  script.recorder.add(node.line, setsVariable(name, flatten(choices)));
  if (before && (target?.type === 'subscript' || node.children[1]?.type === '+=')) {
    const isList = target?.type === 'subscript' || value?.type === 'array';
    script.variables.replace(name, isList ? inRow([before, choices]) : joined([before, choices]));
    return;
  }
  if (value?.type !== 'array') choices = joined([choices]);
  script.variables.set(name, choices);
}

export function declare(script: Script, node: SyntaxNode): void {
  const isLocal = /^(?:local|declare|typeset)$/.test(node.children[0]?.type ?? '');
  for (const child of node.namedChildren) {
    if (child.type === 'variable_assignment') assign(script, child, { isLocal });
    else if (child.type !== 'variable_name') expand(script, child);
    else if (isLocal) {
      script.variables.declareLocal(child.text);
      script.variables.set(child.text, only(known('')));
    }
  }
}

/** `extra` are arguments that the grammar has put elsewhere. */
export function runCommand(
  script: Script,
  node: SyntaxNode,
  extra: SyntaxNode[],
  input?: Value,
): Value {
  const name = node.childForFieldName('name')?.namedChildren[0];
  if (!name || name.type === 'arithmetic_expansion') {
    if (name) expand(script, name);
    return known('');
  }
  const choices = expandWords(script, [name, ...node.childrenForFieldName('argument'), ...extra]);
  const assignments = node.children.filter(({ type }) => type === 'variable_assignment');
  const run = () => {
    for (const assignment of assignments) assign(script, assignment, { isLocal: true });
    return flatten(anyOf(choices.map((words) => [runWords(script, words, name.line, input)])));
  };
  return assignments.length > 0 ? script.variables.inFunction(run) : run();
}

export function runFunction(
  script: Script,
  definition: SyntaxNode,
  args: Value[],
  input?: Value,
): Value {
  const [outer, { folder }] = [script.args, script.recorder];
  const body = definition.childForFieldName('body');
  script.args = args;
  const output = script.variables.inFunction(() =>
    redirected(script, redirectsOf(definition), input, (given) =>
      body ? script.run(body, given) : unknown(),
    ),
  );
  [script.args, script.recorder.folder] = [outer, folder];
  return output;
}

function runWords(script: Script, all: Value[], line: number, input?: Value): Value {
  const start = all.findIndex(({ text }) => !/^(?:command|builtin|exec|time|-p)$/.test(text));
  const [first, ...args] = start < 0 ? [] : all.slice(start);
  // `name = value` is a line of some other language, or a slip.
  if (!first?.text || args[0]?.text === '=') return known('');
  // `command -v` prints where a program is, and does not start it.
  if (start > 0 && /^-[vV]$/.test(first.text)) return args[0] ?? unknown();
  if (first.text === 'trap') return trap(script, args[0], line);

  const call = (definition: SyntaxNode) => runFunction(script, definition, args, input);
  const printed =
    all[0]?.text === 'command' ? undefined : script.functions.call(first.text, args, call);
  if (printed) return printed;
  const builtin = BUILTINS.get(first.text);
  if (builtin) return builtin({ script, args, input, line }) ?? known('');
  const { actions, output } = describeCommand([first, ...args], input);
  script.recorder.add(
    line,
    actions.map((action) => withVariables(script, action)),
  );
  if (isKnownProgram(first.text)) return output;
  return script.sourcing.call(first.text, derivedFrom(input, concat(args)), output);
}

/** Inline code is most often given its values through the environment. */
function withVariables(script: Script, action: Action): Action {
  if (action.kind !== 'code') return action;
  const names = new Set(action.source.text.match(/\b[A-Z_][A-Z\d_]*\b/g));
  const variables = [...names].flatMap((name): [string, Value][] => {
    const choices = script.variables.get(name);
    return choices ? [[name, flatten(choices)]] : [];
  });
  return variables.length > 0 ? { ...action, variables } : action;
}

function trap(script: Script, handler: Value | undefined, line: number): Value {
  if (handler && !/^-/.test(handler.text)) script.traps.push({ text: handler.text, line });
  return known('');
}
