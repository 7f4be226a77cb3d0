import type { routes } from '#shared/platform/contract.ts';
import type { Summaries } from './domain-types.ts';

export const CHINESE_SUMMARIES: Summaries<typeof routes> = {
  webhooks: {
    list: '列出 Webhook',
    create: '添加 Webhook',
    update: '修改 Webhook。传回掩码即保留它所代表的值。',
    remove: '删除 Webhook，并取消其投递',
    test: '发送测试消息，只尝试一次',
  },
  settings: {
    get: '读取设置',
    update: '修改部分设置',
  },
  events: {
    stream:
      '以服务器发送事件跟踪变更，每个事件的数据为 {"topics": […]}。在为你生成回复期间，有些事件还带有 "delta"。',
  },
};
