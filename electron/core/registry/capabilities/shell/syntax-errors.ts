import { lineCounter } from '#shared/registry/checks/text-file.ts';
import type { Reading } from '../effects.ts';
import type { Syntax, SyntaxNode } from '../parser.ts';

const STRAY_KEYWORD = /^(?:fi|done|esac|\})$/;
/** Escapes, comments, quotes, here-documents, brackets, and the keywords that begin a command. */
const IN_CODE =
  /\\[^]|(?<![^\s;(])#.*|\$'(?:\\[^]|[^'\\])*'|'[^']*'|`[^`]*`|\$\{[^}\n]{0,200}\}|<<<|<<-?[ \t]*['"\\]?(?<mark>[A-Za-z_][\w-]*)['"]?|['"()\n]|(?=[a-z])(?<=(?:^|[\n;&|({!)]|\b(?:then|do|else|if|while|for \w{1,40}))[ \t]{0,200})(?:if|fi|case|esac|do|done)(?![^\s;&|)<>])|(?<![^\s;)])[{}](?![^\s;&|)<>])/g;
const IN_STRING = /\\[^]|`[^`]*`|\$\(|"/g;
const CLOSERS = new Map(
  Object.entries({ if: 'fi', case: 'esac', do: 'done', '{': '}', '(': ')', '$(': ')', '"': '"' }),
);

/**
 * Where a script cannot be parsed. The grammar refuses some scripts that a shell takes, so it is
 * the script's fault only if a block or a quote has no partner as well.
 */
export function syntaxFault(text: string, { root, errors }: Syntax): Omit<Reading, 'effects'> {
  const error = errors[0] ?? strayKeyword(root);
  if (!error) return {};
  const offset = unbalancedAt(text);
  if (offset === undefined) return { unparsedLine: error.line };
  return { unparsedLine: lineCounter(text)(offset), isInvalid: true };
}

/** The grammar takes a keyword that closes nothing for a program's name. */
function strayKeyword(node: SyntaxNode): SyntaxNode | undefined {
  if (node.type === 'command_name') return STRAY_KEYWORD.test(node.text) ? node : undefined;
  for (const child of node.children) {
    const stray = strayKeyword(child);
    if (stray) return stray;
  }
  return undefined;
}

function unbalancedAt(text: string): number | undefined {
  const open: { closer: string; index: number }[] = [];
  let mark: string | undefined;
  for (let index = 0; ;) {
    const expected = open.at(-1)?.closer;
    const pattern = expected === '"' ? IN_STRING : IN_CODE;
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (!match) return open.at(-1)?.index;
    const [token] = match;
    const closer = CLOSERS.get(token);
    index = pattern.lastIndex;
    mark = match.groups?.mark ?? mark;
    if (token === '\n' && mark) {
      const length = text.slice(index).search(new RegExp(`^\\t*${mark}$`, 'm'));
      if (length < 0) return undefined;
      [index, mark] = [index + length, undefined];
    } else if (token === expected) open.pop();
    else if (closer) open.push({ closer, index: match.index });
    // A pattern of a `case` ends in a bracket that nothing opened.
    else if (token === ')' && expected === 'esac') continue;
    else if (/^(?:fi|esac|done|[})'])$/.test(token)) return match.index;
  }
}
