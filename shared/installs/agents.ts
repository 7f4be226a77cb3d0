import { z } from 'zod';

const SHARED = '.agents/skills';

/**
 * Where each agent looks for skills: in a project, and under the home folder. `sign` is the folder
 * that shows it to be installed, if that is not the one above its skills. `readsShared` marks those
 * that also load the user's `.agents/skills`.
 */
const FOLDERS = {
  'claude-code': { title: 'Claude Code', project: '.claude/skills', user: '.claude/skills' },
  codex: { title: 'Codex', project: SHARED, user: SHARED, sign: '.codex' },
  cline: { title: 'Cline', project: SHARED, user: SHARED, sign: '.cline' },
  cursor: { title: 'Cursor', project: SHARED, user: '.cursor/skills', readsShared: true },
  'github-copilot': {
    title: 'Copilot',
    project: SHARED,
    user: '.copilot/skills',
    readsShared: true,
  },
  'gemini-cli': { title: 'Gemini CLI', project: SHARED, user: '.gemini/skills', readsShared: true },
  opencode: {
    title: 'OpenCode',
    project: SHARED,
    user: '.config/opencode/skills',
    readsShared: true,
  },
  antigravity: { title: 'Antigravity', project: SHARED, user: '.gemini/antigravity/skills' },
  amp: { title: 'Amp', project: SHARED, user: '.config/agents/skills' },
  openclaw: { title: 'OpenClaw', project: 'skills', user: '.openclaw/skills' },
  windsurf: { title: 'Windsurf', project: '.windsurf/skills', user: '.codeium/windsurf/skills' },
  roo: { title: 'Roo Code', project: '.roo/skills', user: '.roo/skills' },
  goose: { title: 'Goose', project: '.goose/skills', user: '.config/goose/skills' },
  'kiro-cli': { title: 'Kiro', project: '.kiro/skills', user: '.kiro/skills' },
  trae: { title: 'Trae', project: '.trae/skills', user: '.trae/skills' },
  'qwen-code': { title: 'Qwen Code', project: '.qwen/skills', user: '.qwen/skills' },
};

export type AgentId = keyof typeof FOLDERS;

export const AGENTS: Record<
  AgentId,
  { title: string; project: string; user: string; sign?: string; readsShared?: boolean }
> = FOLDERS;
export const AGENT_IDS = Object.keys(FOLDERS) as AgentId[];
/** Between them, their folders reach most agents. */
export const USUAL_AGENTS: AgentId[] = ['claude-code', 'codex'];

export const agentSchema = z.enum(AGENT_IDS);
