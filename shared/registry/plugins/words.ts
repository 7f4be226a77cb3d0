import { PART_TYPES, type PartType } from './part-types.ts';

/** What each type of part is called: one, several, and in Chinese. */
export const PART_NAMES: Record<PartType, [one: string, several: string, chinese: string]> = {
  hook: ['hook', 'hooks', '钩子'],
  mcpServer: ['MCP server', 'MCP servers', 'MCP 服务器'],
  lspServer: ['language server', 'language servers', '语言服务器'],
  monitor: ['monitor', 'monitors', '监视器'],
  setting: ['command in its settings', 'commands in its settings', '设置中的命令'],
  skill: ['skill', 'skills', '技能'],
  command: ['command', 'commands', '命令'],
  subagent: ['subagent', 'subagents', '子智能体'],
  rule: ['rule', 'rules', '规则'],
  outputStyle: ['output style', 'output styles', '输出风格'],
  program: ['program', 'programs', '程序'],
  workflow: ['workflow', 'workflows', '工作流'],
  extension: ['extension', 'extensions', '扩展'],
  app: ['app', 'apps', '应用'],
  dependency: ['dependency', 'dependencies', '依赖'],
};

/** Counts parts by their type, as in "1 hook, 3 skills". */
export function countParts(parts: { type: PartType }[]): string {
  return PART_TYPES.flatMap((type) => {
    const { length } = parts.filter((part) => part.type === type);
    return length > 0 ? `${length} ${PART_NAMES[type][length === 1 ? 0 : 1]}` : [];
  }).join(', ');
}
