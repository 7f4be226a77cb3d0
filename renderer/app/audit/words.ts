import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('audit', {
  title: ['Audit log', '审计日志'],
  search: ['Search the log', '搜索日志'],
  allActions: ['All actions', '全部操作'],
  activityOf: ['Activity of {name}', '{name} 的活动记录'],
  showEveryone: ['Show everyone’s activity', '显示所有活动记录'],
  since: ['From', '从'],
  until: ['to', '到'],
  export: ['Export as CSV', '导出为 CSV'],
  clear: ['Clear the filters', '清除筛选'],
  empty: ['Nothing has happened yet', '还没有任何记录'],
  emptyText: [
    'Every push, decision and change to a key or a skill is recorded here.',
    '每次推送、审核，以及对密钥和技能的改动，都会记录在这里。',
  ],
  noMatches: ['No entry matches', '没有匹配的记录'],
  time: ['Time', '时间'],
  actor: ['Who', '操作者'],
  action: ['Action', '操作'],
  target: ['What', '对象'],
  details: ['Details', '详情'],
});
