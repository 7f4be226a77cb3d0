import type { SyntaxNode } from '../parser.ts';
import { concat, derivedFrom, known, unknown, type Value } from '../values.ts';
import { bindParameters, redirect, runCommand } from './commands.ts';
import { METHODS } from './methods.ts';
import {
  childOfType,
  itemsOf,
  listOf,
  textOf,
  unwrap,
  withShape,
  type Session,
} from './session.ts';
import { format, readString } from './strings.ts';
import { readVariable, writeLocal, writeVariable } from './variables.ts';

const NOTHING = known('');
const MAX_TURNS = 6;
/** These have the value of what they hold. */
const TRANSPARENT =
  /^(?:program|pipeline|statement_list|script_block(?:_body)?|(?:parenthesized|sub|cast)_expression|flow_control_statement|path_command_name|try_statement|member_name)$/;

/** Walks a statement or an expression, and returns its value. */
export function evaluate(session: Session, wrapped: SyntaxNode): Value {
  const node = unwrap(wrapped);
  const values = () => node.namedChildren.map((child) => evaluate(session, child));
  switch (node.type.replace('_argument_expression', '_expression')) {
    case 'function_statement':
    case 'type_literal':
    case 'empty_statement':
      return NOTHING;
    case 'variable':
      return readVariable(session, textOf(session, node), node.line);
    case 'string_literal':
      return readString(session, node);
    case 'integer_literal':
    case 'simple_name':
      return known(node.text.trim());
    case 'command':
      return runCommand(session, node);
    case 'pipeline_chain':
      return runPipeline(session, node);
    case 'assignment_expression':
      return assign(session, node);
    case 'param_block':
      bindParameters(session, childOfType(node, 'parameter_list'));
      return NOTHING;
    case 'foreach_statement':
      return loop(session, node);
    case 'statement_block':
      return session.variables.inBranch(() => inSequence(values()));
    case 'script_block_expression':
      return withShape(session, derivedFrom(session.variables.inBranch(() => concat(values()))), {
        isScriptBlock: true,
      });
    case 'array_literal_expression':
    case 'array_expression':
      return listOf(session, values());
    case 'hash_literal_expression':
      return hashTable(session, node);
    case 'additive_expression':
      return node.children[1]?.type === '+'
        ? add(session, values())
        : derivedFrom(concat(values()));
    case 'format_expression': {
      const [template = NOTHING, , list = NOTHING] = values();
      return format(template, itemsOf(session, list));
    }
    case 'member_access':
      return member(session, node);
    case 'invokation_expression':
      return invoke(session, node);
    default:
      return TRANSPARENT.test(node.type) ? inSequence(values()) : derivedFrom(concat(values()));
  }
}

function inSequence(values: Value[]): Value {
  const given = values.filter(({ text }) => text !== '');
  if (given.length > 1) return derivedFrom(concat(given));
  return given[0] ?? NOTHING;
}

const add = (session: Session, values: Value[]) =>
  values[0] && session.shapes.get(values[0])?.items ? listOf(session, values) : concat(values);

function hashTable(session: Session, node: SyntaxNode): Value {
  const entries = new Map<string, Value>();
  for (const entry of childOfType(node, 'hash_literal_body')?.namedChildren ?? []) {
    const [key, value] = entry.namedChildren.map((child) => evaluate(session, child));
    if (key && value) entries.set(key.text.toLowerCase(), value);
  }
  return withShape(session, derivedFrom(concat([...entries.values()])), { entries });
}

function runPipeline(session: Session, node: SyntaxNode): Value {
  let piped: Value | undefined;
  for (const child of node.namedChildren) {
    if (child.type === 'redirections') {
      const files = child.children.flatMap((one) => childOfType(one, 'redirected_file_name') ?? []);
      for (const file of files) redirect(session, file, piped ?? NOTHING);
    } else {
      piped =
        child.type === 'command' ? runCommand(session, child, piped) : evaluate(session, child);
    }
  }
  return piped ?? NOTHING;
}

function assign(session: Session, node: SyntaxNode): Value {
  const [left, operator, right] = node.namedChildren;
  if (!left || !right) return NOTHING;
  const value = evaluate(session, right);
  const written = /^\s*(?:\[[\w.[\]]+\]\s*)?(\$\{[^}]+\}|\$[\w:]+)(.*)/.exec(textOf(session, left));
  const [, name, rest] = written ?? [];
  if (!name) return NOTHING;
  const before = () => readVariable(session, name, node.line);
  if (rest?.trim()) setMember(session, name, before(), rest, value, node.line);
  else {
    const result = operator?.text.trim() === '+=' ? add(session, [before(), value]) : value;
    writeVariable(session, name, result, node.line);
  }
  return NOTHING;
}

/** An object carries the origins of whatever is put into it. */
function setMember(
  session: Session,
  name: string,
  object: Value,
  path: string,
  value: Value,
  line: number,
): void {
  const key = /\w+/.exec(path)?.[0].toLowerCase() ?? '';
  const entries = session.shapes.get(object)?.entries ?? new Map<string, Value>();
  const changed = withShape(session, derivedFrom(object, value), {
    entries: entries.set(key, value),
  });
  writeVariable(session, name, changed, line);
  // A `ProcessStartInfo` is told its program in this way.
  if (key === 'filename' && /psi|start/i.test(name + path)) {
    session.recorder.add(line, [{ kind: 'process', program: value }]);
  }
}

function loop(session: Session, node: SyntaxNode): Value {
  const [name, list, body] = node.namedChildren.slice(-3);
  if (!name || !list || !body) return NOTHING;
  const items = itemsOf(session, evaluate(session, list));
  // Only an innermost loop runs for each item, so that the work does not multiply.
  const isShort = items.length > 0 && items.length <= MAX_TURNS && !/foreach/i.test(body.text);
  const outputs = (isShort ? items : [derivedFrom(concat(items))]).map((item) => {
    writeLocal(session, name.text, item);
    return evaluate(session, body);
  });
  return derivedFrom(...outputs);
}

function member(session: Session, node: SyntaxNode): Value {
  const [owner, name] = node.namedChildren;
  const object = owner ? evaluate(session, owner) : unknown();
  const key = name?.text.toLowerCase() ?? '';
  if (/^(?:path|fullname|source|mycommand|definition|currentuser\w+)$/.test(key) && object.text) {
    return object;
  }
  return session.shapes.get(object)?.entries?.get(key) ?? derivedFrom(object);
}

function invoke(session: Session, node: SyntaxNode): Value {
  const [owner, name, list] = node.namedChildren;
  if (!owner || !name) {
    return derivedFrom(...node.namedChildren.map((child) => evaluate(session, child)));
  }
  const object = evaluate(session, owner);
  const written = list?.childForFieldName('argument_expression_list')?.namedChildren ?? [];
  const args = written.map((child) => evaluate(session, child));
  const type = owner.type === 'type_literal' ? `${/(\w+)\]$/.exec(owner.text)?.[1]}::` : '';
  const method = (type + name.text).toLowerCase();
  if (/^(?:trim(?:end|start)?|tostring)$/.test(method)) return object;
  if (/^(?:add|addrange|append)$/.test(method) && owner.type === 'variable') {
    const earlier =
      session.shapes.get(object)?.items ??
      (object.origins?.some(({ kind }) => kind !== 'variable') ? [object] : []);
    writeVariable(
      session,
      textOf(session, owner),
      listOf(session, [...earlier, ...args]),
      node.line,
    );
  }
  const outcome = METHODS.get(method)?.(args[0] ?? unknown(), args[1] ?? unknown(), args);
  session.recorder.add(node.line, outcome?.actions ?? []);
  const output = outcome?.output ?? derivedFrom(object, concat(args));
  return type === 'scriptblock::' ? withShape(session, output, { isScriptBlock: true }) : output;
}
