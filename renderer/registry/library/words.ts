import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('library', {
  title: ['Library', '资源库'],
  search: ['Search', '搜索'],
  kind: ['Kind', '类别'],
  waiting: ['{count} waits for review | {count} wait for review', '{count} 个待审核'],
  foundElsewhere: ['The search finds something under:', '以下列表中有匹配项：'],
  matches: ['{scope} › {kind} ({number})', '{scope} › {kind}（{number}）'],
  scope: ['Whose', '归属'],
  team: ['Team', '团队'],
  teamOfOne: ['Registry', '注册中心'],
  own: ['Mine', '我的'],
  preview: ['See what members see', '以成员视角查看'],
  previewText: [
    'This is the catalog, which is all that members see.',
    '这是目录，成员只能看到这些内容。',
  ],
  manage: ['Back to managing', '返回管理'],
  tag: ['Tag', '标签'],
  anyTag: ['Any tag', '全部标签'],
});
