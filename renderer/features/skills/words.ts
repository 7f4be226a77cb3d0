import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('skills', {
  title: ['Skills', '技能'],
  search: ['Search', '搜索'],
  noMatches: ['No skill matches.', '没有匹配的技能。'],
  empty: ['There are no skills yet', '还没有技能'],
  emptyText: ['A skill appears here when you approve a push.', '批准推送后，技能会出现在这里。'],
  goToInbox: ['Go to Pending', '前往待审核'],
  chooseSkill: ['Choose a skill…', '选择技能…'],
  nameTaken: [
    'A skill named {name} exists. Choose another name.',
    '已存在名为 {name} 的技能。请换一个名称。',
  ],
  nameInvalid: [
    'Use lowercase letters, digits and single hyphens, such as {suggestion}.',
    '只能使用小写字母、数字和单个连字符，例如 {suggestion}。',
  ],

  published: ['v{version} published', '已发布 v{version}'],
  publishedBehind: [
    'v{version} published, v{latest} is newer',
    '已发布 v{version}，最新为 v{latest}',
  ],
  unpublished: ['Not published', '未发布'],
  publish: ['Publish v{version}', '发布 v{version}'],
  publishedToast: ['Published {name} v{version}.', '已发布 {name} v{version}。'],
  unpublish: ['Unpublish', '取消发布'],
  unpublishedToast: ['{name} is no longer published.', '{name} 已取消发布。'],
  undo: ['Undo', '撤销'],
  export: ['Export v{version} as a zip', '将 v{version} 导出为 zip'],

  section: ['Section', '分区'],
  files: ['Files', '文件'],
  history: ['History', '版本历史'],
  version: ['Version', '版本'],
  compareWith: ['Compare with', '对比版本'],
  noComparison: ['No comparison', '不对比'],
  against: ['Changes from v{version}', '相对 v{version} 的改动'],
  current: ['Published', '已发布'],
  viewChanges: ['Changes', '查看改动'],
  viewFiles: ['Files', '查看文件'],
  'origin.submission': ['Approved by {author}', '由 {author} 批准'],
  declared: ['declares {version}', '声明版本 {version}'],
});
