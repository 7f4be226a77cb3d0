import type { AgentId } from '#shared/delivery/installer/agents.ts';
import type { HookPart } from '#shared/registry/plugins/part-types.ts';

const same = (...events: string[]) => Object.fromEntries(events.map((event) => [event, event]));
const COMMON = ['SessionStart', 'SessionEnd', 'UserPromptSubmit', 'PreToolUse', 'PostToolUse'];

/** Each agent's name for those of Claude Code's events that it has. */
export const EVENTS: Partial<Record<AgentId, Partial<Record<string, string>>>> = {
  codex: same(
    ...COMMON,
    ...['PermissionRequest', 'PreCompact', 'PostCompact', 'SubagentStart', 'SubagentStop', 'Stop'],
  ),
  // Under these names, Copilot gives a hook the input that Claude Code would.
  'github-copilot': same(...COMMON, 'PostToolUseFailure', 'PreCompact', 'SubagentStop', 'Stop'),
  cursor: {
    SessionStart: 'sessionStart',
    SessionEnd: 'sessionEnd',
    UserPromptSubmit: 'beforeSubmitPrompt',
    PreToolUse: 'preToolUse',
    PostToolUse: 'postToolUse',
    PreCompact: 'preCompact',
    SubagentStop: 'subagentStop',
    Stop: 'stop',
  },
  'gemini-cli': {
    ...same('SessionStart', 'SessionEnd', 'Notification'),
    UserPromptSubmit: 'BeforeAgent',
    PreToolUse: 'BeforeTool',
    PostToolUse: 'AfterTool',
    PreCompact: 'PreCompress',
    Stop: 'AfterAgent',
  },
};

/** Tells from a hook's shape and its manifests which agent it was written for. */
export function writtenFor({ event, formats, config }: HookPart): AgentId {
  if (/^[a-z]/.test(event)) {
    const isCursors = formats.includes('cursor') || /^(?:before|after|stop$)/.test(event);
    return isCursors && !config.bash && !config.powershell ? 'cursor' : 'github-copilot';
  }
  if (/^(?:Before|After|PreCompress)/.test(event)) return 'gemini-cli';
  const [only] = formats.length === 1 ? formats : [];
  if (only === 'gemini') return 'gemini-cli';
  return only === 'codex' ? 'codex' : 'claude-code';
}
