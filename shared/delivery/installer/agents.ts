import { z } from 'zod';

/**
 * The variables that move an agent's folders. A variable that is not set stands for the first of
 * these folders that the home folder has, or else for the first.
 */
export const FOLDER_VARIABLES = {
  APPDATA: ['AppData/Roaming'],
  AUTOHAND_HOME: ['.autohand'],
  CLAUDE_CONFIG_DIR: ['.claude'],
  CODEX_HOME: ['.codex'],
  GROK_HOME: ['.grok'],
  HERMES_HOME: ['.hermes'],
  OPENCLAW_STATE_DIR: ['.openclaw', '.clawdbot', '.moltbot'],
  SARVAM_HOME: ['.sarvam'],
  VIBE_HOME: ['.vibe'],
  XDG_CONFIG_HOME: ['.config'],
} as const;

/** An agent's folders in one scope. The user's start at the home folder, or at a `$VARIABLE`. */
export interface AgentFolders {
  /** Skills are installed into the first of these folders, and loaded from all of them. */
  own: string[];
  /** Other agents' folders, from which this agent loads skills too. */
  borrowed?: string[];
  /** Where earlier installs may still be, though the agent may no longer look there. */
  former?: string[];
}

interface Agent {
  title: string;
  project: AgentFolders;
  user: AgentFolders;
  /** Any of these paths in the home folder shows that the agent is installed. */
  markers: string[];
}

const SHARED = '.agents/skills';
const CLAUDE = '.claude/skills';
const CODEX = '.codex/skills';
const XDG_SHARED = '$XDG_CONFIG_HOME/agents/skills';

/** By default, the user's folder is named as the project's, and the folder above it is the marker. */
function agent(
  title: string,
  project: string | AgentFolders,
  user = project,
  markers?: string[],
): Agent {
  const expand = (given: typeof project) => (typeof given === 'string' ? { own: [given] } : given);
  const above = expand(user).own.map((folder) => folder.replace(/\/skills$/, ''));
  return { title, project: expand(project), user: expand(user), markers: markers ?? above };
}

/** The names are those of the `skills` CLI, and `tests/cli/agents.test.js` compares the two. */
const TABLE = {
  'claude-code': agent('Claude Code', CLAUDE, '$CLAUDE_CONFIG_DIR/skills'),
  codex: agent('Codex', { own: [SHARED, CODEX] }, { own: [SHARED, '$CODEX_HOME/skills'] }, [
    '$CODEX_HOME',
  ]),
  cursor: agent(
    'Cursor',
    { own: [SHARED, '.cursor/skills'], borrowed: [CLAUDE, CODEX] },
    { own: ['.cursor/skills'], borrowed: [SHARED, CLAUDE, CODEX] },
  ),
  'github-copilot': agent(
    'Copilot',
    { own: [SHARED, '.github/skills'], borrowed: [CLAUDE] },
    { own: ['.copilot/skills'], borrowed: [SHARED] },
  ),
  'gemini-cli': agent(
    'Gemini CLI',
    { own: [SHARED, '.gemini/skills'] },
    { own: ['.gemini/skills'], borrowed: [SHARED] },
  ),
  opencode: agent(
    'OpenCode',
    { own: [SHARED, '.opencode/skills'], borrowed: [CLAUDE] },
    {
      own: ['$XDG_CONFIG_HOME/opencode/skills'],
      borrowed: [SHARED, CLAUDE],
      former: ['.config/opencode/skills'],
    },
  ),

  adal: agent('AdaL', '.adal/skills'),
  'aider-desk': agent('AiderDesk', '.aider-desk/skills'),
  amp: agent(
    'Amp',
    { own: [SHARED], borrowed: [CLAUDE] },
    {
      own: [XDG_SHARED, '$XDG_CONFIG_HOME/amp/skills'],
      borrowed: [CLAUDE],
      former: ['.config/agents/skills'],
    },
    ['$XDG_CONFIG_HOME/amp'],
  ),
  antigravity: agent(
    'Antigravity',
    SHARED,
    { own: ['.gemini/config/skills'], former: ['.gemini/antigravity/skills'] },
    ['.gemini/antigravity', '.gemini/config'],
  ),
  'antigravity-cli': agent('Antigravity CLI', SHARED, '.gemini/antigravity-cli/skills'),
  astrbot: agent('AstrBot', 'data/skills', '.astrbot/data/skills', ['.astrbot']),
  augment: agent('Augment', '.augment/skills'),
  'autohand-code': agent('Autohand Code', '.autohand/skills', '$AUTOHAND_HOME/skills'),
  bob: agent('IBM Bob', '.bob/skills'),
  cline: agent('Cline', SHARED, SHARED, ['.cline']),
  'codearts-agent': agent('CodeArts Agent', '.codeartsdoer/skills'),
  codebuddy: agent('CodeBuddy', '.codebuddy/skills'),
  codemaker: agent('Codemaker', '.codemaker/skills'),
  codestudio: agent('Code Studio', '.codestudio/skills'),
  'command-code': agent('Command Code', '.commandcode/skills'),
  continue: agent('Continue', '.continue/skills'),
  cortex: agent('Cortex Code', '.cortex/skills', '.snowflake/cortex/skills'),
  crush: agent('Crush', '.crush/skills', '.config/crush/skills'),
  deepagents: agent('Deep Agents', SHARED, '.deepagents/agent/skills', ['.deepagents']),
  devin: agent('Devin', '.devin/skills', '$XDG_CONFIG_HOME/devin/skills'),
  dexto: agent('Dexto', SHARED, SHARED, ['.dexto']),
  droid: agent('Droid', SHARED, '.factory/skills'),
  eve: agent('Eve', 'agent/skills', { own: [] }),
  firebender: agent('Firebender', SHARED, '.firebender/skills'),
  forgecode: agent('ForgeCode', '.forge/skills'),
  fx: agent('fx', SHARED, SHARED, ['.fx']),
  goose: agent('Goose', '.goose/skills', {
    own: ['$XDG_CONFIG_HOME/goose/skills'],
    former: ['.config/goose/skills'],
  }),
  grok: agent('Grok Build', '.grok/skills', '$GROK_HOME/skills'),
  'hermes-agent': agent('Hermes Agent', '.hermes/skills', '$HERMES_HOME/skills'),
  'iflow-cli': agent('iFlow CLI', '.iflow/skills'),
  'inference-sh': agent('inference.sh', '.inferencesh/skills'),
  jazz: agent('Jazz', '.jazz/skills'),
  junie: agent('Junie', '.junie/skills'),
  kilo: agent('Kilo Code', SHARED, '.kilo/skills', ['.kilo', '.kilocode']),
  kimchi: agent('Kimchi', '.kimchi/skills', '.config/kimchi/harness/skills', ['.config/kimchi']),
  'kimi-code-cli': agent('Kimi Code', SHARED, SHARED, ['.kimi-code', '.kimi']),
  'kiro-cli': agent('Kiro', '.kiro/skills'),
  kode: agent('Kode', '.kode/skills'),
  lingma: agent('Lingma', '.lingma/skills'),
  loaf: agent('Loaf', SHARED, SHARED, ['.loaf']),
  mcpjam: agent('MCPJam', '.mcpjam/skills'),
  'minimax-code': agent('MiniMax Code', '.minimax/skills'),
  'mistral-vibe': agent('Mistral Vibe', '.vibe/skills', '$VIBE_HOME/skills'),
  moxby: agent('Moxby', '.moxby/skills'),
  mux: agent('Mux', '.mux/skills'),
  neovate: agent('Neovate', '.neovate/skills'),
  ona: agent('Ona', '.ona/skills'),
  openclaw: agent('OpenClaw', 'skills', {
    own: ['$OPENCLAW_STATE_DIR/skills'],
    former: ['.openclaw/skills'],
  }),
  openhands: agent('OpenHands', '.openhands/skills'),
  pi: agent('Pi', SHARED, SHARED, ['.pi/agent']),
  pochi: agent('Pochi', '.pochi/skills'),
  'posit-assistant': agent('Posit Assistant', '.posit/assistant/skills', undefined, [
    '.posit/assistant',
    '.positai',
  ]),
  promptscript: agent('PromptScript', SHARED, { own: [] }),
  qoder: agent('Qoder', '.qoder/skills'),
  'qoder-cn': agent('Qoder CN', '.qoder/skills', '.qoder-cn/skills'),
  'qwen-code': agent('Qwen Code', '.qwen/skills'),
  reasonix: agent('Reasonix', '.reasonix/skills'),
  replit: agent('Replit', SHARED, XDG_SHARED, []),
  roo: agent('Roo Code', '.roo/skills'),
  rovodev: agent('Rovo Dev', '.rovodev/skills'),
  'sarvam-code': agent('Sarvam Code', SHARED, SHARED, ['$SARVAM_HOME']),
  'tabnine-cli': agent('Tabnine CLI', '.tabnine/agent/skills', undefined, ['.tabnine']),
  terramind: agent('Terramind', '.terramind/skills'),
  tinycloud: agent('Tinycloud', '.tinycloud/skills'),
  trae: agent('Trae', '.trae/skills'),
  'trae-cn': agent('Trae CN', '.trae/skills', '.trae-cn/skills'),
  universal: agent('Universal', SHARED, XDG_SHARED, []),
  warp: agent('Warp', SHARED, SHARED, ['.warp']),
  windsurf: agent('Windsurf', '.windsurf/skills', '.codeium/windsurf/skills'),
  zcode: agent('ZCode', '.zcode/skills'),
  zed: agent('Zed', SHARED, SHARED, ['$XDG_CONFIG_HOME/zed', '$APPDATA/Zed']),
  zencoder: agent('Zencoder', '.zencoder/skills'),
  zenflow: agent('Zenflow', '.zencoder/skills'),
};

export type AgentId = keyof typeof TABLE;

export const AGENTS: Record<AgentId, Agent> = TABLE;
export const AGENT_IDS = Object.keys(TABLE) as AgentId[];
/** Between them, the folders of these agents reach most others. */
export const USUAL_AGENTS: AgentId[] = ['claude-code', 'codex'];

export const agentSchema = z.enum(AGENT_IDS);

/**
 * Whether an agent's folder in a project has an everyday name, such as `skills`, under which many
 * people keep their sources.
 */
export function hasPlainFolder(id: AgentId): boolean {
  return AGENTS[id].project.own.some((folder) => !folder.startsWith('.'));
}
