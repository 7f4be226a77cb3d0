import { withPluginWords } from '../kinds/kind-words.ts';
import { t } from './words.ts';

export const useWords = withPluginWords('skill-list', t, {
  title: ['Plugins', '插件'],
  new: ['New plugin', '新建插件'],
  total: ['{number} plugin | {number} plugins', '{number} 个插件'],
  noMatches: ['No plugin matches.', '没有匹配的插件。'],
  showAll: ['Show all plugins', '显示全部插件'],
  empty: ['There are no plugins yet', '还没有插件'],
  emptyText: [
    'A plugin carries skills, commands, subagents, rules, hooks and MCP servers together. Follow a repository, push one with “skilldesk push --plugins”, or make one of your rules.',
    '插件把技能、命令、子智能体、规则、钩子和 MCP 服务器打包在一起。可以关注一个仓库、用“skilldesk push --plugins”推送，或把现有规则做成插件。',
  ],
  write: ['Make a plugin', '制作插件'],
  displayDescriptionHint: [
    'Left empty, the description in its manifest is shown.',
    '留空则显示清单中的描述。',
  ],
  selected: ['{count} plugin selected | {count} plugins selected', '已选择 {count} 个插件'],
  'title.tag': [
    'Tag {name} | Tag {count} plugins',
    '修改 {name} 的标签 | 修改 {count} 个插件的标签',
  ],
  'title.publish': [
    'Publish {name}? | Publish {count} plugins?',
    '发布 {name}？ | 发布 {count} 个插件？',
  ],
  'title.unpublish': [
    'Unpublish {name}? | Unpublish {count} plugins?',
    '取消发布 {name}？ | 取消发布 {count} 个插件？',
  ],
  'title.trash': [
    'Move {name} to the trash? | Move {count} plugins to the trash?',
    '将 {name} 移入回收站？ | 将 {count} 个插件移入回收站？',
  ],
  'title.purge': [
    'Delete {name} for good? | Delete {count} plugins for good?',
    '永久删除 {name}？ | 永久删除 {count} 个插件？',
  ],
  'text.publish': [
    'The latest version of each is published, passing over any that was rolled back or recalled.',
    '将发布每个插件的最新版本，已回滚或已召回的版本除外。',
  ],
  'text.trash': [
    'A plugin in the trash is not published, and its name is free. Putting it back undoes this.',
    '回收站中的插件不再发布，名称可被重新使用。放回即可恢复原状。',
  ],
  'done.tag': [
    'Changed the tags of {count} plugin. | Changed the tags of {count} plugins.',
    '已修改 {count} 个插件的标签。',
  ],
  'done.publish': [
    'Published {count} plugin. | Published {count} plugins.',
    '已发布 {count} 个插件。',
  ],
  'done.unpublish': [
    'Unpublished {count} plugin. | Unpublished {count} plugins.',
    '已取消发布 {count} 个插件。',
  ],
  'done.trash': [
    'Moved {count} plugin to the trash. | Moved {count} plugins to the trash.',
    '已将 {count} 个插件移入回收站。',
  ],
  'done.untrash': [
    'Put {count} plugin back. | Put {count} plugins back.',
    '已放回 {count} 个插件。',
  ],
  'done.purge': [
    'Deleted {count} plugin for good. | Deleted {count} plugins for good.',
    '已永久删除 {count} 个插件。',
  ],
  exported: [
    'Exported the published version of each plugin, or else its latest that was not withdrawn.',
    '已导出各插件的已发布版本；未发布的插件则导出其未被撤回的最新版本。',
  ],
  emptyTrashTitle: [
    'Delete the {count} plugin in the trash for good? | Delete all {count} plugins in the trash for good?',
    '永久删除回收站中的全部 {count} 个插件？',
  ],
});
