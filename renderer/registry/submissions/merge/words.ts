import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('merge', {
  conflicts: ['Conflicts', '冲突'],
  conflict: ['Conflict', '冲突'],
  resolved: ['Resolved', '已解决'],
  resolve: ['Resolve…', '解决…'],
  change: ['Change…', '修改…'],
  compare: ['Compare…', '对比…'],
  sidesTitle: ['From the latest version to the push', '从最新版本到推送的差异'],
  sideFor: ['Which {path} to keep', '保留哪一个 {path}'],
  edited: ['As in the latest version ({what})', '最新版本的（{what}）'],
  pushed: ['As pushed ({what})', '推送的（{what}）'],
  deleted: ['deleted', '已删除'],
  title: ['Resolve {path}', '解决 {path} 的冲突'],
  left: [
    '{count} conflict is left. Edit it, or choose: | {count} conflicts are left. Edit them, or choose for the first:',
    '还有 {count} 处冲突。可直接编辑，或为第一处选择：',
  ],
  noneLeft: ['No conflict is left.', '冲突已全部解决。'],
  'sides.merge': [
    'In each conflict, the lines of the latest version come first, and then those of this push.',
    '每处冲突中，上半部分来自最新版本，下半部分来自这次推送。',
  ],
  'sides.copy': [
    'In each conflict, the lines of your copy come first, and then those of the catalog.',
    '每处冲突中，上半部分来自你的副本，下半部分来自目录。',
  ],
  oneKey: [
    'Both sides set the same key, which the frontmatter can have only once. Choose a side, or edit the lines.',
    '双方设置了同一个键，而它在 frontmatter 中只能出现一次。请选择一方，或直接编辑。',
  ],
  markerLeft: [
    'A marker line is left. Delete it, or make it longer if it underlines a heading.',
    '还有一行冲突标记。请删除它；如果它是标题的下划线，请把它加长。',
  ],
  'take.merge.mine': ['Keep the latest version', '保留最新版本'],
  'take.merge.theirs': ['Take the push', '采用推送'],
  'take.copy.mine': ['Keep mine', '保留我的'],
  'take.copy.theirs': ['Take the catalog’s', '采用目录的'],
  'take.both': ['Keep both', '两者都保留'],
  startOver: ['Start over', '重新开始'],
  done: ['Use this text', '使用此内容'],
});
