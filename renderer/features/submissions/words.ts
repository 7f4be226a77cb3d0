import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('submissions', {
  inbox: ['Pending', '待审核'],
  processed: ['Processed', '已处理'],
  fold: ['Fold away what is above the files', '收起文件上方的内容'],
  unfold: ['Show what is above the files', '展开文件上方的内容'],
  search: ['Search', '搜索'],
  noMatches: ['Nothing matches.', '没有匹配的结果。'],
  inboxEmpty: ['Nothing is waiting for review', '没有待审核的内容'],
  inboxEmptyText: [
    'Projects push skills here with a publish key.',
    '项目用发布密钥把技能推送到这里。',
  ],
  newKey: ['Your new key', '新建的密钥'],
  lastInvalid: ['The last skill pushed, {name}, was invalid.', '最近推送的 {name} 无效。'],
  seeWhy: ['See why', '查看原因'],
  processedEmpty: ['Nothing has been processed yet', '还没有已处理的内容'],
  processedEmptyText: [
    'Approved, rejected and withdrawn items stay here until you delete them.',
    '已批准、已拒绝和已撤回的提交项会保留在这里，直到你删除它们。',
  ],
  goToInbox: ['Go to Pending', '前往待审核'],
  statusFilter: ['Status', '状态'],
  allButUnchanged: ['All but unchanged', '除无变化外'],
  all: ['All', '全部'],
  'status.pending': ['Pending', '待审核'],
  'status.approved': ['Approved', '已批准'],
  'status.rejected': ['Rejected', '已拒绝'],
  'status.withdrawn': ['Withdrawn', '已撤回'],
  'status.superseded': ['Superseded', '已被替代'],
  'status.invalid': ['Invalid', '无效'],
  'status.unchanged': ['Unchanged', '无变化'],
  new: ['New', '新技能'],
  noMessage: ['No message', '没有提交说明'],
  declared: ['Declares version {version}', '声明版本 {version}'],

  decision: ['Decision', '审核决定'],
  approveAs: ['Approve as', '批准方式'],
  create: ['New skill', '新技能'],
  overwrite: ['Overwrite', '覆盖'],
  skillName: ['Skill name', '技能名'],
  target: ['Skill to overwrite', '要覆盖的技能'],
  publishNow: ['Publish now', '立即发布'],
  reject: ['Reject…', '拒绝…'],
  approveNew: ['Approve…', '批准…'],
  approveOverwrite: ['Overwrite…', '覆盖…'],

  renamed: [
    'The name in SKILL.md changes from {from} to {to}.',
    'SKILL.md 中的 name 将从 {from} 改为 {to}。',
  ],
  earlierTarget: ['Last time, this was approved as {name}.', '上一次，它被批准为 {name}。'],
  compareWith: ['Compare with {name}', '与 {name} 对比'],
  identical: [
    'Its files are already those of {name} v{version}.',
    '它的文件与 {name} v{version} 完全相同。',
  ],
  unsavedEdits: [
    '{name} has unsaved edits, which the new version will not include.',
    '{name} 有尚未保存的编辑，新版本不会包含它们。',
  ],
  newerVersion: [
    '{name} gained v{version} after this push. Overwriting undoes what that changed.',
    '{name} 在这次推送之后有了新版本 v{version}，覆盖会撤销其中的改动。',
  ],
  versionChanges: ['Declared version: {from} → {to}.', '声明版本号：{from} → {to}。'],
  versionStays: ['The declared version stays {version}.', '声明版本号仍是 {version}。'],
  noVersion: ['none', '无'],

  createTitle: ['Approve {name} as a new skill?', '批准 {name} 为新技能？'],
  overwriteTitle: ['Overwrite {name} (v{from} → v{to})?', '覆盖 {name}（v{from} → v{to}）？'],
  overwriteText: [
    'This submission becomes v{to}: {added} added, {modified} modified, {removed} removed. v{from} stays in the history.',
    '这次提交将成为 v{to}：新增 {added} 个文件，修改 {modified} 个，删除 {removed} 个。v{from} 仍保留在版本历史中。',
  ],
  createText: [
    'Its {count} file becomes v1. | Its {count} files become v1.',
    '它的 {count} 个文件将成为 v1。',
  ],
  dangerCount: [
    'The checks marked {count} finding as a danger. | The checks marked {count} findings as dangers.',
    '有 {count} 条检查结果被标为危险。',
  ],
  willPublish: ['It is published at once.', '批准后立即发布。'],
  willNotPublish: [
    'It is not published until you say so under Skills.',
    '暂不发布，之后可在“技能”中发布。',
  ],
  confirmCreate: ['Approve', '批准'],
  confirmOverwrite: ['Overwrite', '覆盖'],
  approvedAs: ['Approved as {name} v{version}.', '已批准为 {name} v{version}。'],
  publishedAs: [
    'Approved and published as {name} v{version}.',
    '已批准并发布为 {name} v{version}。',
  ],

  rejectTitle: ['Reject {name}?', '拒绝 {name}？'],
  reason: ['Reason', '原因'],
  reasonHint: ['Whoever pushed it can read this.', '推送方可以看到此原因。'],
  confirmReject: ['Reject', '拒绝'],
  rejected: ['Rejected {name}.', '已拒绝 {name}。'],

  remove: ['Delete…', '删除…'],
  removeTitle: ['Delete the record of {name}?', '删除 {name} 的提交记录？'],
  removeText: [
    'Its findings and verdict are deleted for good, for the pusher too. A version made from it stays.',
    '它的检查结果和审核意见将被永久删除，推送方也无法再查询。由它生成的技能版本不受影响。',
  ],
  confirmRemove: ['Delete', '删除'],
  removed: ['Deleted the record of {name}.', '已删除 {name} 的提交记录。'],

  'outcome.withdrawn': ['The pusher withdrew it.', '推送方已撤回。'],
  'outcome.superseded': [
    'A later push with the same key replaced it.',
    '同一密钥之后的推送替代了它。',
  ],
  'outcome.invalid': ['It cannot be reviewed. The findings say why.', '无法审核，原因见检查结果。'],
  'outcome.unchanged': ['It was identical to the latest version.', '它与当时的最新版本完全相同。'],
  openSkill: ['Open the skill', '打开技能'],
  openNewer: ['Open the newer one', '打开较新的提交'],

  refresh: ['Refresh', '刷新'],
  staleStatus: [
    'This item is no longer pending: {status}.',
    '此提交项已不在待审核状态：{status}。',
  ],
  staleNamesake: ['A skill named {name} has been added since.', '此后新增了名为 {name} 的技能。'],
  staleDeleted: ['This item has been deleted.', '此提交项已被删除。'],
  staleTarget: [
    '{name} has changed since this comparison was made.',
    '在这次对比之后，{name} 又有了变化。',
  ],

  merge: ['Merge', '合并'],
  approveMerge: ['Merge…', '合并…'],
  confirmMerge: ['Merge', '合并'],
  mergeTitle: ['Merge into {name} (v{from} → v{to})?', '合并到 {name}（v{from} → v{to}）？'],
  mergeText: [
    'The merged result, as shown, becomes v{to}: {added} added, {modified} modified, {removed} removed.',
    '所显示的合并结果将成为 v{to}：新增 {added} 个文件，修改 {modified} 个，删除 {removed} 个。',
  ],
  edits: [
    '{name} holds edits that were made here. Overwrite undoes them, and Merge keeps them.',
    '{name} 含有在这里做过的编辑。覆盖会撤销它们，合并则会保留。',
  ],
  olderCopy: [
    'This was edited from v{version}. Overwrite undoes what {name} has gained since, and Merge keeps it.',
    '这次推送是在 v{version} 的基础上修改的。覆盖会撤销 {name} 此后的改动，合并则会保留。',
  ],
  mergingCopy: ['Keeps what has changed since v{version}.', '保留 v{version} 以来的改动。'],
  writtenHere: [
    '{name} was written here and never pushed. Overwriting replaces all of it.',
    '{name} 是在这里编写的，从未被推送过。覆盖会替换它的全部内容。',
  ],
  merging: [
    'Keeps the edits made here since the push in v{version}.',
    '保留 v{version} 那次推送以来在这里所做的编辑。',
  ],
  unresolved: [
    '{count} conflict must be resolved first. | {count} conflicts must be resolved first.',
    '需要先解决 {count} 处冲突。',
  ],
  wasMerged: ['It was merged with the edits made here.', '已与这里的编辑合并。'],
  against: ['Against {name} v{version}:', '相对于 {name} v{version}：'],
  asNew: ['As a new skill:', '作为新技能：'],
});
