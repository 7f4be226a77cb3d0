import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('catalog', {
  title: ['Catalog', '目录'],
  empty: ['Nothing is published yet', '还没有已发布的内容'],
  'empty.skills': [
    'A skill appears here once an admin has approved and published it. You can push the first.',
    '管理员批准并发布后，技能会出现在这里。你可以推送第一个。',
  ],
  download: ['Download', '下载'],
  'empty.mcp': [
    'An MCP server appears here once an admin has enabled it.',
    '管理员启用后，MCP 服务器会出现在这里。',
  ],
  'empty.prompts': [
    'A prompt appears here once an admin has added it.',
    '管理员添加后，提示词会出现在这里。',
  ],
  'empty.styles': [
    'An image style appears here once an admin has added it.',
    '管理员添加后，图片风格会出现在这里。',
  ],
  allVersions: ['All versions', '全部版本'],
  published: ['Published', '发布于'],
});
