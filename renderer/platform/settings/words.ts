import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('settings', {
  title: ['Settings', '设置'],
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
  'trustedHosts.title': ['Trusted hosts', '受信任的主机'],
  'trustedHosts.text': [
    'A review does not count a trusted host as new. Running code from one is still reported.',
    '审核时，受信任的主机不算作新主机。从这些主机下载并运行代码仍会被提示。',
  ],
  'trustedHosts.field': ['Hosts', '主机'],
  'trustedHosts.hint': [
    'One on each line. *.example.com stands for every host under example.com.',
    '每行一个。*.example.com 表示 example.com 之下的所有主机。',
  ],
  'trustedHosts.wrong': [
    '{host} is not a host. Leave out the scheme, port and path, as in docs.example.com.',
    '{host} 不是主机名。请去掉协议、端口和路径，例如 docs.example.com。',
  ],
  'trustedHosts.saved': ['Saved the trusted hosts.', '已保存受信任的主机。'],

  'memberHosts.title': ['People’s own MCP servers', '各人自己的 MCP 服务器'],
  'memberHosts.text': [
    'Skilldesk connects to them from this computer, so they cannot reach it or a private network, except for these hosts.',
    'Skilldesk 从这台电脑连接它们，因此它们不能访问本机或内网，下列主机除外。',
  ],
  'memberHosts.field': ['Private hosts that they may reach', '允许访问的内网主机'],
  'memberHosts.hint': [
    'One on each line, such as mcp.internal:8080. Without a port, every port is allowed.',
    '每行一个，例如 mcp.internal:8080。不写端口则允许所有端口。',
  ],
  'memberHosts.wrong': [
    '{host} is not a host. Leave out http:// and any path.',
    '{host} 不是主机名。请去掉 http:// 和路径。',
  ],
  'memberHosts.saved': ['Saved the hosts.', '已保存主机列表。'],
});
