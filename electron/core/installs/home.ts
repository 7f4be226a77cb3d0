import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, relative, resolve, isAbsolute, sep } from 'node:path';
import { AGENT_IDS, AGENTS, type AgentId } from '#shared/installs/agents.ts';

/** The user's folders. The app and the command line share `state`, and so know each other's installs. */
export interface Home {
  folder: string;
  claude: string;
  state: string;
}

/** A project's folder, or empty for the user's own skills. */
export type Scope = string;

export function findHome(folder = homedir(), env = process.env): Home {
  const real = realPathOf(folder);
  return {
    folder: real,
    claude: resolve(env.CLAUDE_CONFIG_DIR || join(real, '.claude')),
    state: join(env.XDG_STATE_HOME || join(real, '.local', 'state'), 'agent-skills'),
  };
}

/** The folder in which an agent looks for skills. */
export function rootOf(home: Home, scope: Scope, agent: AgentId): string {
  if (scope) return join(scope, AGENTS[agent].project);
  return agent === 'claude-code'
    ? join(home.claude, 'skills')
    : join(home.folder, AGENTS[agent].user);
}

export function rootsOf(home: Home, scope: Scope): string[] {
  return [...new Set(AGENT_IDS.map((agent) => rootOf(home, scope, agent)))];
}

export function presentAgents(home: Home): AgentId[] {
  return AGENT_IDS.filter((agent) => {
    const { sign } = AGENTS[agent];
    return existsSync(sign ? join(home.folder, sign) : dirname(rootOf(home, '', agent)));
  });
}

/** With every link followed, as far as the path exists. */
export function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !isAbsolute(way) && way.split(sep)[0] !== '..';
}

/** With `~` for the home folder. */
export function shortPathOf(home: Home, path: string): string {
  return path && isWithin(home.folder, path) ? join('~', relative(home.folder, path)) : path;
}
