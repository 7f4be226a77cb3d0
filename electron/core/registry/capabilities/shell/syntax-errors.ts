import type { Reading } from '../effects.ts';
import type { Syntax, SyntaxNode } from '../parser.ts';

const OPENER = /^(?:if|case|do|\{|"|\$\()$/;
const CLOSER = /^(?:fi|done|esac|\}|\)|")$/;
const STRAY_KEYWORD = /^(?:fi|done|esac|then|else|elif|do|\})$/;

/**
 * Where a script cannot be parsed. The grammar refuses some scripts that a shell takes, so only a
 * block or a quote that is left open, or closed twice, counts as the script's fault.
 */
export function syntaxFault(text: string, { root, errors }: Syntax): Omit<Reading, 'effects'> {
  const [error, ...more] = errors;
  if (!error) {
    const stray = strayKeyword(root);
    return stray ? { unparsedLine: stray.line, isInvalid: true } : {};
  }
  const isAtEnd = text.slice(error.endIndex).trim() === '';
  const isOnly = more.every(({ endIndex }) => endIndex === error.endIndex);
  const opener = error.children.findLast(({ type }) => OPENER.test(type));
  const isOpen = Boolean(opener) || CLOSER.test(error.type) || /^\s*'[^']*$/.test(error.text);
  const lastLine = text.trimEnd().split('\n').length;
  return {
    unparsedLine: Math.min(opener?.line ?? error.line, lastLine),
    isInvalid: isAtEnd && isOnly && isOpen,
  };
}

/** The grammar takes a keyword that closes nothing for a program's name. */
function strayKeyword(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'command') {
    return node.children[0]?.type === 'command_name' && STRAY_KEYWORD.test(node.children[0].text)
      ? node
      : undefined;
  }
  for (const child of node.children) {
    const stray = strayKeyword(child);
    if (stray) return stray;
  }
  return undefined;
}
