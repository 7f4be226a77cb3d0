import { defineWords } from '#renderer/ui/translate.ts';
import { INSTALL_NOTES, PART_WORDS } from '#shared/delivery/plugins/notes.ts';

export const noteText = defineWords('install-notes', INSTALL_NOTES);
export const partWord = defineWords('install-parts', PART_WORDS);

export const t = defineWords('computer-plugins', {
  plugins: ['Plugins', '插件'],
  empty: ['No plugin is published yet', '还没有已发布的插件'],
  emptyText: [
    'A plugin brings skills, commands, subagents, rules, hooks and MCP servers together. Once one is published, you can install it here.',
    '插件把技能、命令、子智能体、规则、钩子和 MCP 服务器打包在一起。发布之后即可在这里安装。',
  ],
  toLibrary: ['Open the library', '打开资源库'],
  notInstalled: ['Not installed', '未安装'],
  current: ['Up to date', '已是最新'],
  outdated: ['Outdated', '已过时'],
  edited: ['Edited locally', '本地已修改'],
  missing: ['Parts are missing', '缺少部分内容'],
  recalled: ['Recalled', '已召回'],
  recalledText: [
    'v{version} was recalled, and your agents still load it: “{reason}”',
    'v{version} 已被召回，而你的智能体仍在加载它：“{reason}”',
  ],
  followsLock: [
    'It follows a lock file, so change it there with skilldesk update or skilldesk remove.',
    '它由锁定文件管理，请在那里用 skilldesk update 或 skilldesk remove 更改。',
  ],
  nowhere: ['It is not installed on this computer.', '它尚未安装到这台电脑。'],
  everyProject: ['All your projects', '你的所有项目'],
  install: ['Install…', '安装…'],
  change: ['Change…', '更改…'],
  updateTo: ['Update to v{version}…', '更新到 v{version}…'],
  removeFrom: ['Remove from {place}', '从 {place} 移除'],
  parts: ['Parts', '组成部分'],
  'state.edited': ['Edited', '已修改'],
  'state.missing': ['Missing', '缺失'],

  installTitle: ['Install {name}', '安装 {name}'],
  removeTitle: ['Remove {name}?', '移除 {name}？'],
  where: ['Where', '位置'],
  agents: ['Agents', '智能体'],
  chooseAgent: ['Choose at least one agent.', '请至少选择一个智能体。'],
  confirmInstall: ['Install', '安装'],
  confirmPrograms: ['Allow and install', '允许并安装'],
  confirmRemove: ['Remove', '移除'],
  programs: [
    'Your agent will run or connect to these by itself',
    '你的智能体会自动运行或连接以下内容',
  ],
  changes: ['What changes on this computer', '这台电脑上的改动'],
  noChanges: ['Nothing needs to change.', '无需任何改动。'],
  'change.add': ['Add', '添加'],
  'change.update': ['Update', '更新'],
  'change.remove': ['Remove', '移除'],
  'conflict.edited': ['You edited it', '你修改过它'],
  'conflict.not-ours': ['It is your own', '它是你自己的'],
  overwrite: [
    'Go ahead with what is mine too, and keep a copy of it',
    '连同属于我的内容一起处理，并保留其副本',
  ],
  installed: ['{name} is installed.', '已安装 {name}。'],
  removed: ['{name} is removed.', '已移除 {name}。'],
  kept: ['What was yours is under Kept copies.', '属于你的内容已放入“保留的副本”。'],
});
