import { PIPE_PATH } from '../commands/interpreters.ts';
import { reads, writes } from '../commands/meaning.ts';
import type { SyntaxNode } from '../parser.ts';
import { contentOf, derivedFrom, downloadOf, known, type Value } from '../values.ts';
import { flatten } from './choices.ts';
import type { Script } from './script.ts';
import { expand, interpolate } from './words.ts';

const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]+)/;

/** Runs something with its input and output redirected, and returns what is left to be printed. */
export function redirected(
  script: Script,
  redirects: SyntaxNode[],
  piped: Value | undefined,
  run: (input?: Value) => Value,
): Value {
  const input = redirects.reduce((last, node) => inputFrom(script, node) ?? last, piped);
  const output = run(input);
  const taken = redirects.filter((node) => takesOutput(script, node, output));
  return taken.length > 0 ? known('') : output;
}

/** The grammar hangs whatever follows `<<END` on its line under the here-document. */
export const redirectsOf = (node: SyntaxNode): SyntaxNode[] =>
  node.children
    .filter(({ type }) => type.endsWith('_redirect'))
    .flatMap((redirect) => [redirect, ...redirectsOf(redirect)]);

/** The command's arguments that stand after a redirection, which the grammar takes for its own. */
export const strayArguments = (redirects: SyntaxNode[]): SyntaxNode[] =>
  redirects.flatMap((node) => [
    ...node.childrenForFieldName('destination').slice(1),
    ...node.childrenForFieldName('argument'),
  ]);

const operatorOf = (node: SyntaxNode) => node.children.find(({ isNamed }) => !isNamed)?.type ?? '';

function inputFrom(script: Script, node: SyntaxNode): Value | undefined {
  if (node.type === 'heredoc_redirect') return hereDocument(script, node);
  const source = node.childForFieldName('destination') ?? node.namedChildren.at(-1);
  if (!source || !/^<(?:<<)?$/.test(operatorOf(node))) return undefined;
  const value = flatten(expand(script, source));
  if (node.type === 'herestring_redirect') return value;
  if (value.text === PIPE_PATH) return derivedFrom(value);
  const host = SOCKET.exec(value.text)?.[1];
  script.recorder.add(node.line, host ? [{ kind: 'network', url: known(host) }] : reads([value]));
  return host ? downloadOf(known(host)) : contentOf(script.recorder.resolve(value));
}

function hereDocument(script: Script, node: SyntaxNode): Value {
  const part = (type: string) => node.children.find((child) => child.type === type);
  const body = part('heredoc_body');
  if (!body) return known('');
  const isQuoted = /['"\\]/.test(part('heredoc_start')?.text ?? '');
  const written = isQuoted ? known(body.text) : flatten(interpolate(script, body, 0));
  const text = operatorOf(node) === '<<-' ? written.text.replace(/^\t+/gm, '') : written.text;
  script.recorder.noteText({ text }, body.line);
  return { ...written, text };
}

function takesOutput(script: Script, node: SyntaxNode, output: Value): boolean {
  const [operator, target] = [operatorOf(node), node.childForFieldName('destination')];
  if (!target || !operator.includes('>')) return false;
  const isOutput = (node.childForFieldName('descriptor')?.text ?? '1') === '1';
  if (operator === '>&' && /^(?:\d+|-)$/.test(target.text)) return isOutput;
  for (const path of expand(script, target).flat()) {
    const host = SOCKET.exec(path.text)?.[1];
    if (host) script.recorder.add(node.line, [{ kind: 'network', url: known(host), data: output }]);
    else if (!/^\/dev\/(?:null|fd\/)/.test(path.text)) {
      script.recorder.add(node.line, writes([path], isOutput ? output : undefined));
    }
  }
  return isOutput;
}
