import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('source-requests', {
  title: ['Requests', '申请'],
  empty: ['No requests', '没有申请'],
  emptyText: [
    'A member can ask for a repository from the Library, or with skilldesk add. Nothing is fetched until you look at it.',
    '成员可以在资源库中或用 skilldesk add 申请跟踪某个仓库。在你查看之前，不会获取任何内容。',
  ],
  shown: ['Which requests', '申请范围'],
  onlyOpen: ['Open', '待处理'],
  all: ['All', '全部'],
  'status.open': ['Waiting for an admin', '等待管理员处理'],
  'status.granted': ['Followed', '已跟踪'],
  'status.declined': ['Declined', '已拒绝'],
  grantedText: [
    'What it holds reaches the Library once it is approved.',
    '其中的内容经批准后会出现在资源库中。',
  ],
  wants: ['Only {names}', '仅 {names}'],
  look: ['See what it holds', '查看其中的内容'],
  openSource: ['Open the source', '打开来源'],
  decline: ['Decline…', '拒绝…'],
  declineTitle: ['Decline the request of {name}?', '拒绝 {name} 的申请？'],
  confirmDecline: ['Decline', '拒绝'],
  reason: ['The reason, which they are shown', '原因（会显示给申请人）'],

  askLink: ['Ask for skills from a repository…', '申请某个仓库中的技能…'],
  library: ['Library', '资源库'],
  ownTitle: ['Ask for a source', '申请跟踪来源'],
  ownText: [
    'Found skills or a plugin that the team should have? An admin can follow their repository. They then come through review to the Library, and stay current.',
    '发现了团队用得上的技能或插件？管理员可以跟踪其仓库，它们经审核后会进入资源库，并保持更新。',
  ],
  names: ['Which of them', '需要哪些'],
  namesHint: ['Their names, or nothing for all.', '填写名称；留空表示全部。'],
  note: ['Why', '理由'],
  send: ['Send the request', '提交申请'],
  sent: ['The admins have your request.', '申请已提交给管理员。'],
  yours: ['Your requests', '你的申请'],
  withdraw: ['Withdraw', '撤回'],
  clear: ['Clear', '清除'],
});
