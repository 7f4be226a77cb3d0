import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('bulk', {
  selectionLimit: ['At most {limit} items can be selected at once.', '一次最多选择 {limit} 项。'],
  selectAll: ['Select all', '全选'],
  select: ['Select {name}', '选择 {name}'],
  selected: ['{count} selected', '已选 {count} 项'],
  order: ['Order', '排序'],
  byRisk: ['Riskiest first', '风险高的在前'],
  byTime: ['Newest first', '最新的在前'],
  approve: ['Approve {count}…', '批准 {count} 项…'],
  reject: ['Reject {count}…', '拒绝 {count} 项…'],
  actions: ['Selected items', '所选提交项'],
  approveTitle: ['Approve {count} skill? | Approve {count} skills?', '批准 {count} 个技能？'],
  planning: ['Checking the selection…', '正在检查所选内容…'],
  summary: [
    '{created} new, {updated} updated. Together: {risk}.',
    '新建 {created} 个，更新 {updated} 个。合计：{risk}。',
  ],
  dangers: [
    '{count} new item has a danger, and is left out unless you tick it. | {count} new items have dangers, and are left out unless you tick them.',
    '有 {count} 个新条目含有危险项，除非勾选，否则不会批准。',
  ],
  unread: [
    '{count} new item has a part that the checks could not read, and is left out unless you tick it. | {count} new items have parts that the checks could not read, and are left out unless you tick them.',
    '有 {count} 个新条目含有检查无法读取的内容，除非勾选，否则不会批准。',
  ],
  starts: [
    '{count} new plugin runs a hook or a server by itself, and is left out unless you tick it. | {count} new plugins run hooks or servers by themselves, and are left out unless you tick them.',
    '有 {count} 个新插件会自动运行钩子或服务器，除非勾选，否则不会批准。',
  ],
  uncopyable: [
    'The licence of {names} does not allow copying. | The licences of {count} do not allow copying: {names}.',
    '以下 {count} 个技能的许可证不允许复制：{names}。',
  ],
  held: [
    '{count} stays pending, to be reviewed by itself. | {count} stay pending, to be reviewed one by one.',
    '有 {count} 个需要单独审核，将保持待审核。',
  ],
  'hold.not-pending': ['No longer pending', '已不在待审核状态'],
  'hold.warnings': ['Brings a new warning', '带来新的警告'],
  changesScript: ['Changes a script', '修改了脚本'],
  'hold.edits': ['Its skill has unsaved edits', '该技能有未保存的编辑'],
  'hold.submitter': ['Its key or account is disabled or deleted', '其密钥或账号已停用或删除'],
  'hold.concerns': ['The second reading raised a concern', '二次审读提出了疑点'],
  'hold.unfinished': ['Its second reading is unfinished', '二次审读尚未完成'],
  'hold.recalled': ['A deleted skill of this name was recalled', '一个已删除的同名技能曾被召回'],
  'hold.rejected': ['Was rejected before', '此前被拒绝过'],
  'hold.duplicate': ['Another goes to the same skill', '另一项也指向同一技能'],
  'hold.source': [
    'Its source’s history or licence changed, and awaits a decision',
    '其来源的历史或许可证已变更，尚待决定',
  ],
  'hold.not-ready': ['Its files are still being read', '仍在读取其文件'],
  'hold.capabilities': ['May do something new', '可能有新的行为'],
  'hold.started-parts': ['Changes a hook or a server', '改动了钩子或服务器'],
  'hold.scripts': ['Adds a script', '新增了脚本'],
  confirmApprove: ['Approve {count}', '批准 {count} 个'],
  approved: ['Approved {count} skill. | Approved {count} skills.', '已批准 {count} 个技能。'],
  refused: [
    '{done} done. {count} was left as it is: | {done} done. {count} were left as they are:',
    '已完成 {done} 个，{count} 个保持原状：',
  ],
  rejectTitle: ['Reject {count} item? | Reject {count} items?', '拒绝 {count} 个提交项？'],
  rejected: ['Rejected {count} item. | Rejected {count} items.', '已拒绝 {count} 个提交项。'],
  replaced: [
    'A newer push replaced it, and that one is still pending.',
    '较新的推送已替代它，而那一项仍在待审核。',
  ],
  keyTitle: [
    'Reject the {count} item that {name} has pending? | Reject the {count} items that {name} has pending?',
    '拒绝 {name} 的 {count} 个待审核项？',
  ],
  keyText: [
    'The key is disabled. If it leaked, what it pushed may not be from its owner.',
    '密钥已停用。如果它已泄露，这些推送可能并非来自它的持有者。',
  ],
  keyReason: ['The key that pushed this was disabled.', '推送此内容的密钥已被停用。'],
});
