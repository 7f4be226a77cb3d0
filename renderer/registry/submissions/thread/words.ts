import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('thread', {
  comment: [
    'Comment on the cursor’s line (C), or click a line number',
    '评论光标所在行（C），或点击行号',
  ],
  comments: ['Comments', '评论'],
  commentOn: ['Comment on {place}', '评论 {place}'],
  removedLine: ['{path}, removed line {line}', '{path} 中删除的第 {line} 行'],
  hint: ['The pusher reads it with the verdict.', '推送方会随审核结果一起看到。'],
  add: ['Add comment', '添加评论'],
  cancel: ['Cancel', '取消'],
  remove: ['Delete this comment', '删除这条评论'],
  count: ['{count} comment | {count} comments', '{count} 条评论'],
  goAlong: [
    '{count} comment goes with it. | {count} comments go with it.',
    '将附带 {count} 条评论。',
  ],
  notInMerge: [
    'These are the merged lines. Choose Overwrite to comment on the pushed ones.',
    '这里显示的是合并后的内容。请选择“覆盖”，再评论推送的内容。',
  ],
  notPushed: ['This file is not in the push.', '此文件不在这次推送中。'],
  viewed: ['Viewed', '已查看'],

  previous: ['Previous attempt', '上一次提交'],
  against: ['Compare with', '对比对象'],
  all: ['All changes', '全部改动'],
  since: ['Since the last review', '上次审核以来'],
  sinceMine: ['Since my last review', '我上次审核以来'],
});
