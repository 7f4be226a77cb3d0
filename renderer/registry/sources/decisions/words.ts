import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('source-decisions', {
  title: ['Changes upstream that need a decision', '需要你决定的上游变更'],
  waiting: [
    '{count} change upstream needs a decision. | {count} changes upstream need a decision.',
    '有 {count} 项上游变更需要你决定。',
  ],
  decide: ['Decide', '去决定'],
  removed: ['{source} removed {name}.', '{source} 移除了 {name}。'],
  stillPublished: ['It is still published here.', '它在这里仍处于发布状态。'],
  notPublished: ['It is in the Library, and not published.', '它在资源库中，但未发布。'],
  licence: ['The licence changed in {source}.', '{source} 中的许可证已变更。'],
  before: ['Before', '之前'],
  now: ['Now', '现在'],
  sameName: ['Its text differs, so read it again.', '许可证文本有改动，请重新阅读。'],
  rewritten: ['The history of {source} was rewritten.', '{source} 的历史被改写了。'],
  rewrittenText: [
    'Commit {to} does not come from {from}, which was read before. That may be a tidy-up, or someone else may control the repository. Its commits no longer tell what changed, so read the diffs.',
    '提交 {to} 并非源自之前读取的 {from}。这可能只是整理历史，也可能是仓库已被他人控制。提交记录已无法说明改了什么，请查看差异。',
  ],
  andMore: ['and {count} more', '另有 {count} 项'],

  'keep.removed': ['Keep it', '保留'],
  'keep.licence': ['Accept', '接受'],
  'keep.rewritten': ['Go on following', '继续跟踪'],
  'button.unpublish': ['Unpublish…', '取消发布…'],
  'button.recall': ['Recall…', '召回…'],
  'button.pause': ['Pause…', '暂停…'],
  'title.unpublish': ['Unpublish {name}?', '取消发布 {name}？'],
  'title.recall': ['Recall {name}?', '召回 {name}？'],
  'title.pause': ['Pause {name}?', '暂停 {name}？'],
  'text.unpublish': [
    'Members can no longer find or install it. Copies that are installed stay, and you can publish it again.',
    '成员将无法再找到或安装它。已安装的副本会保留，你也可以重新发布。',
  ],
  'text.recall': [
    'Every version that was ever published is withdrawn, also from the machines that have it, at their next update.',
    '所有发布过的版本都会被收回；已安装的设备会在下次更新时将其移除。',
  ],
  'text.pause': [
    'It is no longer checked, and what waits from it for review is withdrawn. What you approved stays. You can resume it later.',
    '将不再检查该来源，来自它的待审核内容会被撤回。已批准的内容保留。你可以稍后恢复。',
  ],
  'confirm.unpublish': ['Unpublish', '取消发布'],
  'confirm.recall': ['Recall', '召回'],
  'confirm.pause': ['Pause', '暂停'],
  reason: ['The reason, which members are shown', '原因（会显示给成员）'],
  defaultReason: ['Removed from {source}', '已从 {source} 移除'],
});
