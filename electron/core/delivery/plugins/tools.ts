import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { listIn } from './document.ts';

/** Claude Code's tools, each with Gemini CLI's name for it and a pattern for Copilot's names. */
const TOOLS = {
  Read: ['read_file', /^read|codebase/],
  Grep: ['grep_search', /search|codebase|usages/],
  Glob: ['glob', /search|codebase/],
  Edit: ['replace', /^edit/],
  Write: ['write_file', /^edit|^new$/],
  Bash: ['run_shell_command', /^(?:execute|shell|bash|run)|terminal/],
  WebFetch: ['web_fetch', /^web|fetch/],
  WebSearch: ['google_web_search', /^web/],
} as const;

export type Tool = keyof typeof TOOLS;

const NAMES = Object.keys(TOOLS) as Tool[];

/** Lists the common tools that a subagent is limited to, and gives undefined if it is not limited. */
export function toolsOf({ tools, disallowedTools, readonly, sandbox_mode }: JsonObject) {
  const [allowed, denied = []] = [listIn(tools), listIn(disallowedTools)];
  if (readonly === true || sandbox_mode === 'read-only') denied.push('Edit', 'Write', 'Bash');
  const names = (list: string[], tool: Tool) =>
    list.some((written) => {
      const [name, [gemini, copilot]] = [written.replace(/\(.*/s, ''), TOOLS[tool]];
      return [tool, gemini, '*'].includes(name) || (!name.includes('__') && copilot.test(name));
    });
  const left = NAMES.filter((tool) => (!allowed || names(allowed, tool)) && !names(denied, tool));
  return allowed?.includes('*') === false || denied.length > 0 ? left : undefined;
}

export function isReadOnly(tools: Tool[] | undefined): boolean {
  return tools?.every((tool) => !['Edit', 'Write', 'Bash'].includes(tool)) ?? false;
}

export const geminiNameOf = (tool: Tool): string => TOOLS[tool][0];

/** Renames the tools in a hook's matcher. */
export function matcherFor(agent: string, matcher: string): string {
  const inCursor: Partial<Record<string, string>> = { Bash: 'Shell', Edit: 'Write' };
  return matcher.replace(/\w+/g, (word) => {
    const tool = NAMES.find((name) => name === word);
    if (tool && agent === 'gemini-cli') return geminiNameOf(tool);
    return (tool && agent === 'cursor' && inCursor[tool]) || word;
  });
}
