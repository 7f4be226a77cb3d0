import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('settings', {
  title: ['Settings', '设置'],
  'section.general': ['General', '通用'],
  'section.access': ['My access', '我的访问'],
  'section.sharing': ['Sharing', '共享'],
  'section.webhooks': ['Webhooks', 'Webhook'],
  'section.jobs': ['Jobs', '作业'],
  reference: ['API reference', 'API 参考'],
  appearance: ['Appearance', '外观'],
  theme: ['Theme', '主题'],
  system: ['System', '跟随系统'],
  light: ['Light', '浅色'],
  dark: ['Dark', '深色'],
  language: ['Language', '语言'],
  limits: ['Push limits', '推送限额'],
  limitsText: [
    'They apply to each key. A key can have limits of its own.',
    '限额按密钥分别计算，也可以为某个密钥单独设置。',
  ],
  submissionsPerHour: ['Pushes an hour', '每小时推送次数'],
  maxPendingItems: ['Pending items', '待审核项数量'],
  save: ['Save', '保存'],
  saved: ['Saved the push limits.', '已保存推送限额。'],
  about: ['This registry', '本注册中心'],
  version: ['Skilldesk {version} is listening at:', 'Skilldesk {version} 的地址：'],
  address: ['Address', '地址'],
});
