import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('app', {
  'view.inbox': ['Pending', '待审核'],
  'view.processed': ['Processed', '已处理'],
  'view.skills': ['Skills', '技能'],
  'view.keys': ['Publish keys', '发布密钥'],
  'view.audit': ['Audit log', '审计日志'],
  'view.settings': ['Settings', '设置'],
  jump: ['Jump to…', '跳转到…'],
  jumpHint: ['Jump to a skill, a pending item or a view', '跳转到技能、待审核项或页面'],
  noMatches: ['Nothing matches.', '没有匹配的结果。'],
  shortcuts: ['Shortcuts', '快捷键'],
  'key.views': ['Go to a view', '切换页面'],
  'key.search': ['Search the list', '搜索列表'],
  'key.rows': ['Next or previous in the list', '列表中的下一项、上一项'],
  'key.files': ['Next or previous file', '下一个、上一个文件'],
  'key.preview': ['Switch between source and preview', '切换源码与预览'],
  'key.layout': ['Switch between split and unified diff', '切换并排与合并差异'],
  'key.approve': ['Approve…', '批准…'],
  'key.reject': ['Reject…', '拒绝…'],
  'key.remove': ['Delete a processed item…', '删除已处理的提交项…'],
  unreachable: [
    'Skilldesk is not answering. Check that it is running, then try again.',
    'Skilldesk 没有响应。请确认它正在运行，然后重试。',
  ],
  reconnecting: [
    'The connection to Skilldesk is lost, so what you see may be out of date. Reconnecting…',
    '与 Skilldesk 的连接已断开，显示的内容可能不是最新的。正在重新连接…',
  ],
});
