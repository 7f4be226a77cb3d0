import type { Summaries } from '#renderer/platform/domain-types.ts';
import type { routes } from '#shared/registry/contract.ts';

export const CHINESE_SUMMARIES: Summaries<typeof routes> = {
  sources: {
    list: '列出所跟踪的仓库和索引',
    preview: '查看某个地址的内容及其卡片，但不跟踪',
    create: '跟踪某个地址，在首次同步后返回',
    get: '读取来源',
    entries: '列出来源在上次同步时包含的技能和插件',
    update: '修改来源。若所选内容有变，会先同步再返回。',
    sync: '立即检查来源，完成后返回',
    remove: '停止跟踪来源。待审核的内容会被撤回，已批准的保留。',
    decisions: '列出等待决定的移除、历史改写和许可证变更',
    decide: '对其中一项作出决定',
  },
  addingSources: {
    add: '跟踪一个地址；如果已有来源在读取它，则扩大该来源的跟踪范围',
    addByKey: '用管理员设备的密钥跟踪一个地址。其他密钥只能提交申请。',
    previewByKey: '用管理员设备的密钥查看一个地址包含的内容',
    offers: '列出已收编技能尚未跟踪的来源',
  },
  sourceRequests: {
    create: '申请管理员跟踪某个地址。在管理员同意之前不会获取任何内容。',
    createByKey: '用密钥申请管理员跟踪某个地址',
    listOwn: '列出你和你的电脑提出的申请',
    withdraw: '删除自己的申请',
    list: '列出成员的申请。添加来源时带上 `requestId` 即表示同意。',
    decline: '拒绝申请',
  },
};
