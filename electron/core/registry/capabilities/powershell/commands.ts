import { describeCommand } from '../commands/describe-command.ts';
import { writes } from '../commands/meaning.ts';
import type { SyntaxNode } from '../parser.ts';
import { GIVEN } from '../shell/sourcing.ts';
import { concat, derivedFrom, known, unknown, type Value } from '../values.ts';
import { cloudCmdlet, CMDLETS, type Parameters } from './cmdlets.ts';
import { childOfType, itemsOf, textOf, type Session } from './session.ts';
import { interpolate } from './strings.ts';
import { writeLocal } from './variables.ts';
import { parametersOf, wordsOf } from './words.ts';

/** Programs with a hyphen are nearly always in lower case, and seldom begin with these verbs. */
const CMDLET_NAME =
  /^[A-Z][a-zA-Z]+-[A-Z]\w*$|^(?:get|set|new|add|remove|write|read|test|select|where|foreach|sort|out|format|convert(?:to|from)|start|stop|invoke|import|export)-\w+$/;
/** The grammar takes a number with a suffix, and some keywords that begin a line, for commands. */
const NO_PROGRAM =
  /^(?:cd|sl|pushd|else|elseif|catch|finally|using|\d+(?:[lduy]|[kmgt]b|\.\.\d+))$/;

export function runCommand(session: Session, node: SyntaxNode, input?: Value): Value {
  const { recorder } = session;
  const loop = childOfType(node, 'foreach_command');
  const elements = node.childForFieldName('command_elements')?.namedChildren ?? [];
  const name = nameOf(session, node);
  writeLocal(session, '_', input ?? unknown());
  if (loop) return derivedFrom(input, session.evaluate(loop));
  const args = wordsOf(
    session,
    elements.filter(({ type }) => !/^(?:redirection|command_argument_sep)$/.test(type)),
  );
  const output = dispatch(session, node, name, args, input);
  const files = elements.flatMap((element) => childOfType(element, 'redirected_file_name') ?? []);
  for (const file of files) redirect(session, file, output);
  if (/^(?:cd|set-location|sl|push-location|pushd)$/i.test(name.text)) {
    recorder.changeFolder(parametersOf(session, args).one('path literalpath', 0) ?? known('~'));
  }
  if (/^(?:pop-location|popd)$/i.test(name.text)) recorder.folder = '.';
  return files.length > 0 ? known('') : output;
}

export function redirect(session: Session, file: SyntaxNode, output: Value): void {
  const words = wordsOf(
    session,
    file.namedChildren.filter(({ type }) => type !== 'command_argument_sep'),
  );
  session.recorder.add(
    file.line,
    writes(
      words.filter(({ text }) => text),
      output,
    ),
  );
}

function nameOf(session: Session, node: SyntaxNode): Value {
  const name = node.childForFieldName('command_name');
  if (!name) return unknown();
  const inner = name.type === 'command_name_expr' ? (name.namedChildren[0] ?? name) : name;
  const isBare = /command_name$/.test(inner.type) && !/^\$\w+$/.test(inner.text);
  return isBare ? interpolate(session, inner, 0) : session.evaluate(inner);
}

function dispatch(
  session: Session,
  node: SyntaxNode,
  name: Value,
  args: Value[],
  input?: Value,
): Value {
  const add = session.recorder.add.bind(session.recorder, node.line);
  const start = (words: Value[]) => {
    const { actions, output } = describeCommand(words, input);
    add(actions);
    return output;
  };
  const [key, parameters] = [name.text.toLowerCase(), parametersOf(session, args, input)];
  const passedOn = derivedFrom(input, concat(args));
  const printed = session.functions.call(key, args, (definition) =>
    runFunction(session, definition, parameters),
  );
  if (printed) return printed;
  if (session.shapes.get(name)?.isScriptBlock) return derivedFrom(name, passedOn);

  // Windows PowerShell has these two as names for Invoke-WebRequest.
  const isAlias = /^(?:curl|wget)$/.test(key) && parameters.one('uri outfile usebasicparsing');
  const outcome =
    CMDLETS.get(isAlias ? 'iwr' : key)?.(parameters) ?? cloudCmdlet(name.text, passedOn);
  if (outcome) {
    add(outcome.actions ?? []);
    return outcome.starts ? start(outcome.starts) : (outcome.output ?? passedOn);
  }
  if (NO_PROGRAM.test(key)) return passedOn;
  if (CMDLET_NAME.test(name.text)) return session.sourcing.call(key, passedOn, passedOn);
  if (childOfType(node, 'command_invokation_operator')?.text === '.') {
    add([{ kind: 'run-file', path: name }]);
    session.sourcing.add(name);
    return unknown();
  }
  return start([name, ...args.flatMap((arg) => itemsOf(session, arg))]);
}

/** Gives each declared parameter its argument, or else its default. */
export function bindParameters(
  session: Session,
  list: SyntaxNode | undefined,
  given?: Parameters | Value,
): void {
  for (const [position, parameter] of (list?.namedChildren ?? []).entries()) {
    const name = childOfType(parameter, 'variable');
    if (!name) continue;
    const written = childOfType(parameter, 'script_parameter_default')?.namedChildren[0];
    const fallback = written && session.evaluate(written);
    const isCall = given && 'one' in given;
    const argument = isCall ? given.one(name.text.slice(1).toLowerCase(), position) : undefined;
    const open = derivedFrom(fallback, isCall ? given.input : (given ?? GIVEN));
    writeLocal(session, textOf(session, name), argument ?? (fallback?.text ? fallback : open));
  }
}

export function runFunction(
  session: Session,
  definition: SyntaxNode,
  given: Parameters | Value,
): Value {
  const body = childOfType(definition, 'script_block');
  const declaration =
    childOfType(definition, 'function_parameter_declaration') ?? childOfType(body, 'param_block');
  return session.variables.inFunction(() => {
    bindParameters(session, childOfType(declaration, 'parameter_list'), given);
    const statements = (body?.namedChildren ?? []).filter((child) => child !== declaration);
    const outputs = statements.map((child) => session.evaluate(child));
    return outputs.length === 1 ? (outputs[0] as Value) : concat(outputs);
  });
}
