import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('catalog', {
  caption: ['Published for the team', '已发布给团队'],
  empty: ['Nothing is published yet', '还没有已发布的内容'],
  addOwn: ['Add one of your own', '添加自己的'],
  download: ['Download', '下载'],
  allVersions: ['All versions', '全部版本'],
  published: ['Published', '发布于'],
});
