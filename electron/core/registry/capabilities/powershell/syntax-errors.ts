import { lineCounter } from '#shared/registry/checks/text-file.ts';

/** What is passed over whole: an escape, a comment, a here-string, a verbatim string, `${name}`. */
const IN_CODE =
  /`[^]|<#[^]*?(?:#>|$)|(?<![^\s;(){}|])#.*|@(['"])[ \t]*\n(?:[^]*?\n)??\1@|'[^']*'|\$\{[^}\n]*\}|@?["']|[(){}]/g;
const IN_STRING = /`[^]|\$\(|"/g;
const CLOSERS: Record<string, string> = { '(': ')', '$(': ')', '{': '}', '"': '"' };

/**
 * The line of a bracket or a quote that has no partner. The grammar refuses much that PowerShell
 * takes, so this alone counts as a syntax error.
 */
export function unbalancedLine(text: string): number | undefined {
  // PowerShell takes typographic quotes for plain ones, and reads nothing after `--%`.
  if (/[‘’“”]|--%/.test(text)) return undefined;
  const open: { closer: string; index: number }[] = [];
  for (let index = 0; ;) {
    const pattern = open.at(-1)?.closer === '"' ? IN_STRING : IN_CODE;
    pattern.lastIndex = index;
    const match = pattern.exec(text);
    if (!match) break;
    const [token] = match;
    const closer = CLOSERS[token];
    index = pattern.lastIndex;
    if (token === open.at(-1)?.closer) open.pop();
    else if (closer) open.push({ closer, index: match.index });
    else if (/^(?:[)}]|@?["'])$/.test(token)) return lineCounter(text)(match.index);
  }
  const unclosed = open.at(-1);
  return unclosed && lineCounter(text)(unclosed.index);
}
