import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('card', {
  title: ['What it does', '它会做什么'],
  together: ['What they do, together', '它们合起来会做什么'],
  reading: [
    'Its code is being read. The card fills in by itself.',
    '正在读取代码，完成后会自动显示。',
  ],
  hasErrors: ['Its code is read once the errors are mended.', '修正错误后才会读取代码。'],
  gained: ['New', '新增'],
  lost: ['Gone', '已移除'],
  unchanged: ['Nothing gained or lost', '没有新增或移除的行为'],
  examples: ['In its documents’ examples', '文档的示例中'],
  example: ['example', '示例'],
  showAll: ['Show | Show all {count}', '显示全部 {count} 条'],
  showUnchanged: ['Show {count} more that did not change', '显示另外 {count} 条未变的'],
  showFewer: ['Show fewer', '收起'],
  scripts: ['{count} new script | {count} new scripts', '{count} 个新脚本'],
  evidence: ['Where', '所在位置'],
  inPublished: ['These places are in the published version.', '这些位置在已发布的版本中。'],
  unknown: ['Cannot be worked out', '无法确定'],
  gains: ['New: {kinds}', '新增：{kinds}'],
  moreKinds: ['{kinds} and {count} more', '{kinds}，另有 {count} 类'],
});
