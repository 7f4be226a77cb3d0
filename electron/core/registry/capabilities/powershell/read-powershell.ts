import { lineCounter } from '#shared/registry/checks/text-file.ts';
import type { Reading } from '../effects.ts';
import { parse, type SyntaxNode } from '../parser.ts';
import { Functions } from '../shell/functions.ts';
import { Recorder } from '../shell/recorder.ts';
import { Sourcing } from '../shell/sourcing.ts';
import { Variables } from '../shell/variables.ts';
import { known } from '../values.ts';
import { runFunction } from './commands.ts';
import { evaluate } from './expressions.ts';
import { bridgeGaps } from './grammar-gaps.ts';
import { childOfType, type Session } from './session.ts';
import { unbalancedLine } from './syntax-errors.ts';

export async function readPowerShell(text: string): Promise<Reading> {
  // The grammar wants at least one statement.
  const source = `${text.replaceAll('\r\n', '\n')}\n;\n`;
  const { root, errors } = await parse('powershell', bridgeGaps(source));
  const session: Session = {
    recorder: new Recorder(),
    sourcing: new Sourcing(),
    variables: new Variables(),
    functions: new Functions(source.length),
    shapes: new WeakMap(),
    source,
    evaluate: (node) => evaluate(session, node),
  };
  readRequirements(session);
  defineFunctions(session, root);
  session.evaluate(root);
  session.functions.walkRest((definition, argument) => runFunction(session, definition, argument));

  const { effects } = session.recorder;
  const links = session.sourcing.links(session.variables, session.functions.outputs());
  const [error] = errors;
  if (!error) return { effects, links };
  const faultLine = unbalancedLine(source);
  return {
    effects,
    links,
    unparsedLine: faultLine ?? error.line,
    isInvalid: faultLine !== undefined,
  };
}

/** `#Requires -Modules A, B`, which the grammar takes for a comment. */
function readRequirements({ source, recorder }: Session): void {
  const lineAt = lineCounter(source);
  for (const { 1: list = '', index } of source.matchAll(/^#requires -modules? (.{1,300})/gim)) {
    const names =
      list.replace(/@\{[^}]*?ModuleName ?= ?["']([\w.-]+)[^}]*\}/gi, '$1').match(/[\w.-]+/g) ?? [];
    const pinned = /RequiredVersion/i.test(list);
    recorder.add(
      lineAt(index),
      names.map((name) => ({ kind: 'install', name: known(name), pinned, needed: true })),
    );
  }
}

function defineFunctions(session: Session, node: SyntaxNode): void {
  const name = node.type === 'function_statement' && childOfType(node, 'function_name')?.text;
  if (name) session.functions.define(name.toLowerCase().replace(/^\w+:/, ''), node);
  for (const child of node.children) defineFunctions(session, child);
}
