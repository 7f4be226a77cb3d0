import type { SyntaxNode } from '../parser.ts';
import { concat, known, type Value } from '../values.ts';
import { textOf, type Session } from './session.ts';
import { readVariable } from './variables.ts';

const ESCAPE_OR_VARIABLE = /(`[^]|\$\{[^}\n]{1,100}\}|\$(?:(?:env|script|global):)?\w+)/i;

export function readString(session: Session, node: SyntaxNode): Value {
  const text = textOf(session, node).trimStart();
  const quoteLength = text.startsWith('@') ? 2 : 1;
  const isVerbatim = text[quoteLength - 1] === "'";
  const value = isVerbatim
    ? known(text.slice(quoteLength, -quoteLength).replaceAll("''", "'"))
    : interpolate(session, node.namedChildren[0] ?? node, quoteLength);
  session.recorder.noteText(value, node.line);
  return value;
}

/** A bare word or a string in double quotes, with its variables and `$(…)` filled in. */
export function interpolate(session: Session, node: SyntaxNode, quoteLength: number): Value {
  const pieces = (from: number, to: number) =>
    session.source
      .slice(from, to)
      .split(ESCAPE_OR_VARIABLE)
      .map((piece, index) => {
        if (index % 2 === 0) return known(piece);
        if (piece.startsWith('$')) return readVariable(session, piece, node.line);
        return known(piece === '`n' ? '\n' : piece.slice(1));
      });
  const parts: Value[][] = [];
  let done = node.startIndex + Math.max(textOf(session, node).search(/\S/), 0) + quoteLength;
  for (const child of node.children.filter(({ type }) => type === 'sub_expression')) {
    parts.push(pieces(done, child.startIndex), [session.evaluate(child)]);
    done = child.endIndex;
  }
  return concat([...parts.flat(), ...pieces(done, node.endIndex - quoteLength)]);
}

/** `'{0}/{1}' -f $a, $b` */
export function format(template: Value, values: Value[]): Value {
  const pieces = template.text.split(/\{(\d+)[^{}]{0,20}\}/);
  return concat(
    pieces.map((text, index) =>
      index % 2 === 0 ? { ...template, text } : (values[Number(text)] ?? known('')),
    ),
  );
}
