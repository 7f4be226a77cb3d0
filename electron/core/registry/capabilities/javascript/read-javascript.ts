import type { Reader } from '../effects.ts';
import { parse, type Grammar, type SyntaxNode } from '../parser.ts';
import { readProgram } from '../program/read-program.ts';
import { lowerJavaScript } from './lower.ts';

/** Adobe's programs run JavaScript that may begin with such lines. */
const DIRECTIVE = /^#(?:target|targetengine|include|includepath|script|strict) .*/gm;

/** Each grammar has gaps that the other fills, so code is unparsed only if both fail. */
export const readJavaScript = readerFor('javascript', 'tsx');
export const readTypeScript = readerFor('typescript', 'tsx');

function readerFor(grammar: Grammar, spare: Grammar): Reader {
  return async (written) => {
    const text = written.replace(DIRECTIVE, '');
    let syntax = await parse(grammar, text);
    if (syntax.errors.length > 0) {
      const second = await parse(spare, text);
      if (second.errors.length === 0) syntax = second;
    }
    const { root, errors } = syntax;
    const reading = readProgram(lowerJavaScript(root));
    if (!errors[0]) return reading;
    // TypeScript's syntax grows faster than its grammar, so only an unmatched bracket is sure.
    const isInvalid = grammar === 'javascript' || openBrackets(root) !== 0;
    return { ...reading, unparsedLine: errors[0].line, isInvalid };
  };
}

function openBrackets(node: SyntaxNode): number {
  if (node.isNamed) return node.children.reduce((sum, child) => sum + openBrackets(child), 0);
  if (node.startIndex === node.endIndex) return 0;
  return /^(?:[([{]|\$\{|\{\|)$/.test(node.type) ? 1 : /^(?:[)\]}]|\|\})$/.test(node.type) ? -1 : 0;
}
