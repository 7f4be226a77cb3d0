import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('catalog', {
  title: ['Catalog', '目录'],
  search: ['Search', '搜索'],
  noMatches: ['No skill matches.', '没有匹配的技能。'],
  empty: ['Nothing is published yet', '还没有已发布的内容'],
  emptyText: [
    'A skill appears here once an admin has approved and published it. You can push the first.',
    '管理员批准并发布后，技能会出现在这里。你可以推送第一个。',
  ],
  download: ['Download', '下载'],
});
