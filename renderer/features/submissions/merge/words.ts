import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('merge', {
  conflicts: ['Conflicts', '冲突'],
  conflict: ['Conflict', '冲突'],
  resolved: ['Resolved', '已解决'],
  resolve: ['Resolve…', '解决…'],
  change: ['Change…', '修改…'],
  compare: ['Compare…', '对比…'],
  sidesTitle: ['From the edit to the push', '从编辑到推送的差异'],
  sideFor: ['Which {path} to keep', '保留哪一个 {path}'],
  edited: ['As edited here ({what})', '这里编辑的（{what}）'],
  pushed: ['As pushed ({what})', '推送的（{what}）'],
  deleted: ['deleted', '已删除'],
  title: ['Resolve {path}', '解决 {path} 的冲突'],
  left: [
    '{count} conflict is left. Edit it, or choose: | {count} conflicts are left. Edit them, or choose for the first:',
    '还有 {count} 处冲突。可直接编辑，或为第一处选择：',
  ],
  noneLeft: ['No conflict is left.', '冲突已全部解决。'],
  'take.edited': ['Keep the edit', '保留编辑'],
  'take.pushed': ['Take the push', '采用推送'],
  'take.both': ['Keep both', '两者都保留'],
  startOver: ['Start over', '重新开始'],
  done: ['Use this text', '使用此内容'],
});
