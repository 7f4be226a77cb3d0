import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('findings', {
  title: ['Findings', '检查结果'],
  none: [
    'The checks found nothing to point out. They do not replace reading the files.',
    '自动检查没有发现需要提示的内容，但不能代替阅读文件。',
  ],
  error: ['Error', '错误'],
  danger: ['Danger', '危险'],
  warning: ['Warning', '警告'],
  info: ['Note', '提示'],
  showNotes: ['Show {count} note | Show {count} notes', '显示 {count} 条提示'],
  hideNotes: ['Hide notes', '收起提示'],
});
