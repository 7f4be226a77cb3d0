import { defineWords, locale } from '#renderer/ui/translate.ts';
import type { PluginFormat } from '#shared/registry/plugins/formats.ts';
import type { PartType } from '#shared/registry/plugins/part-types.ts';
import { PART_NAMES } from '#shared/registry/plugins/words.ts';

export const t = defineWords('plugins', {
  plugin: ['Plugin', '插件'],
  parts: ['Parts', '部件'],
  noParts: ['It has none that an agent would load.', '没有智能体会加载的部件。'],
  sameParts: ['The same as in the published version', '与已发布版本相同'],
  showParts: ['Show', '展开'],
  hideParts: ['Hide', '收起'],
  showDescriptions: ['Show descriptions', '显示描述'],
  hideDescriptions: ['Hide descriptions', '隐藏描述'],
  more: ['{count} more', '另有 {count} 个'],
  added: ['New', '新增'],
  modified: ['Changed', '有改动'],
  removed: ['Gone', '已移除'],
  matcher: ['matching', '匹配'],
  asks: ['Asks:', '询问：'],
  was: ['Was:', '原为：'],
  variables: ['With {names}', '带有 {names}'],
  onlyFor: ['only for {agents}', '仅用于 {agents}'],
  notLoaded: ['no manifest loads it', '没有清单加载它'],
  forFiles: ['For {globs}', '适用于 {globs}'],

  rules: ['Rules to start with', '初始规则'],
  rulesHint: [
    'Optional. Choose an AGENTS.md, a folder of rules, or a project that has them.',
    '可选。可以选择 AGENTS.md、规则文件夹，或含有它们的项目。',
  ],
  noRules: [
    'There are no rules in that. Rules are Markdown files, such as AGENTS.md or those in .cursor/rules.',
    '其中没有规则。规则是 Markdown 文件，例如 AGENTS.md 或 .cursor/rules 中的文件。',
  ],
  chooseFiles: ['Choose files…', '选择文件…'],
  chooseFolder: ['Choose a folder…', '选择文件夹…'],
  removeRule: ['Remove {path}', '移除 {path}'],
});

export const FORMAT_NAMES: Record<PluginFormat, string> = {
  claude: 'Claude Code',
  'agent-plugins': 'Agent Plugins',
  codex: 'Codex',
  cursor: 'Cursor',
  copilot: 'Copilot',
  gemini: 'Gemini CLI',
};

/** Names a type of part for a heading, as in "Hook" or "MCP servers". */
export function typeName(type: PartType, count = 1): string {
  const name = PART_NAMES[type][locale.value === 'zh' ? 2 : count === 1 ? 0 : 1];
  return name.replace(/^./, (letter) => letter.toUpperCase());
}

export function countOfType(type: PartType, count: number): string {
  const [one, several, chinese] = PART_NAMES[type];
  if (locale.value === 'zh') return `${count} 个${/^\w/.test(chinese) ? ' ' : ''}${chinese}`;
  return `${count} ${count === 1 ? one : several}`;
}
