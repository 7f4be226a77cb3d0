import { AGENT_IDS, AGENTS, type AgentId } from '../installer/agents.ts';

export const PART_KINDS = ['skill', 'command', 'subagent', 'rule', 'hook', 'server'] as const;

export type PartKind = (typeof PART_KINDS)[number];

/**
 * Where an agent reads each kind of part, in one scope. A `*` stands for a part's name, and a path
 * without one is a file that others write to as well. The agent cannot take a kind that is absent.
 */
export type Places = Partial<Record<PartKind, string>>;

/** The plugin's whole folder, for the parts that use its files. */
export const PLUGIN_FOLDER = '.skilldesk/plugins/*/';
/** What a plugin's programs store. It is under the home folder, since it may hold secrets. */
export const PLUGIN_DATA_FOLDER = '.skilldesk/data/*';

const IN_PROJECT: Partial<Record<AgentId, Places>> = {
  'claude-code': {
    command: '.claude/commands/*.md',
    subagent: '.claude/agents/*.md',
    rule: '.claude/rules/*.md',
    hook: '.claude/settings.json',
    server: '.mcp.json',
  },
  codex: {
    subagent: '.codex/agents/*.toml',
    rule: 'AGENTS.md',
    hook: '.codex/hooks.json',
    server: '.codex/config.toml',
  },
  cursor: {
    command: '.cursor/commands/*.md',
    subagent: '.cursor/agents/*.md',
    rule: '.cursor/rules/*.mdc',
    hook: '.cursor/hooks.json',
    server: '.cursor/mcp.json',
  },
  'github-copilot': {
    command: '.github/prompts/*.prompt.md',
    subagent: '.github/agents/*.agent.md',
    rule: '.github/instructions/*.instructions.md',
    hook: '.github/hooks/*.json',
    server: '.mcp.json',
  },
  'gemini-cli': {
    command: '.gemini/commands/*.toml',
    subagent: '.gemini/agents/*.md',
    rule: 'GEMINI.md',
    hook: '.gemini/settings.json',
    server: '.gemini/settings.json',
  },
  opencode: {
    command: '.opencode/commands/*.md',
    subagent: '.opencode/agents/*.md',
    rule: 'AGENTS.md',
    server: 'opencode.json',
  },
};

const FOR_USER: Partial<Record<AgentId, Places>> = {
  'claude-code': {
    command: '$CLAUDE_CONFIG_DIR/commands/*.md',
    subagent: '$CLAUDE_CONFIG_DIR/agents/*.md',
    rule: '$CLAUDE_CONFIG_DIR/rules/*.md',
    hook: '$CLAUDE_CONFIG_DIR/settings.json',
    server: '$CLAUDE_CONFIG_DIR/.claude.json',
  },
  codex: {
    subagent: '$CODEX_HOME/agents/*.toml',
    rule: '$CODEX_HOME/AGENTS.md',
    hook: '$CODEX_HOME/hooks.json',
    server: '$CODEX_HOME/config.toml',
  },
  cursor: {
    command: '.cursor/commands/*.md',
    subagent: '.cursor/agents/*.md',
    hook: '.cursor/hooks.json',
    server: '.cursor/mcp.json',
  },
  'github-copilot': {
    subagent: '.copilot/agents/*.agent.md',
    rule: '.copilot/copilot-instructions.md',
    hook: '.copilot/hooks/*.json',
    server: '.copilot/mcp-config.json',
  },
  'gemini-cli': {
    command: '.gemini/commands/*.toml',
    subagent: '.gemini/agents/*.md',
    rule: '.gemini/GEMINI.md',
    hook: '.gemini/settings.json',
    server: '.gemini/settings.json',
  },
  opencode: {
    command: '$XDG_CONFIG_HOME/opencode/commands/*.md',
    subagent: '$XDG_CONFIG_HOME/opencode/agents/*.md',
    rule: '$XDG_CONFIG_HOME/opencode/AGENTS.md',
    server: '$XDG_CONFIG_HOME/opencode/opencode.json',
  },
};

/** The agents that can take more of a plugin than its skills and rules. */
export const FULL_AGENTS = Object.keys(IN_PROJECT) as AgentId[];

/** These take a plugin's skills, and in a project its rules. All other agents take the skills alone. */
const READ_AGENTS_MD: AgentId[] = [
  'amp',
  'augment',
  'devin',
  'droid',
  'goose',
  'junie',
  'kilo',
  'roo',
  'warp',
  'windsurf',
  'zed',
];

export function placesOf(agent: AgentId, inProject: boolean): Places {
  const [skills] = AGENTS[agent][inProject ? 'project' : 'user'].own;
  return {
    skill: skills && `${skills}/*/`,
    rule: inProject && READ_AGENTS_MD.includes(agent) ? 'AGENTS.md' : undefined,
    ...(inProject ? IN_PROJECT : FOR_USER)[agent],
  };
}

/** A name that is safe as a file's name, in any language. */
export const PART_NAME = /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_.-]*$/u;

/** What a plugin may own in a shared file. */
const SLOTS: Partial<Record<string, RegExp>> = {
  rule: /^#[\w-]+$/,
  hook: /^#hooks\/[^#/]+#skilldesk:[\w-]+$/,
  server: /^#(?:mcpServers|mcp_servers|mcp)\/[^#/]+$/,
};

export function fillPlace(place: string, name: string): string {
  return place.replace('*', () => name);
}

/**
 * Says which kind of part a key's place holds for any of these agents, and `files` for the plugin's
 * own folder. A lock file may come from anyone, and a key of no kind is never acted on.
 */
export function kindOfKey(
  key: string,
  inProject: boolean,
  agents = AGENT_IDS,
): PartKind | 'files' | undefined {
  const fits = (kind: PartKind | 'files', place: string | undefined) => {
    if (!place?.includes('*')) {
      return !!place && key.startsWith(`${place}#`) && SLOTS[kind]?.test(key.slice(place.length));
    }
    const [before = '', after = ''] = place.split('*');
    const name = key.slice(before.length, -after.length);
    return key === before + name + after && PART_NAME.test(name);
  };
  if (fits('files', PLUGIN_FOLDER)) return 'files';
  const all = agents.map((agent) => placesOf(agent, inProject));
  return PART_KINDS.find((kind) => all.some((places) => fits(kind, places[kind])));
}
