import type { Summaries } from '#renderer/platform/domain-types.ts';
import type { routes } from '#shared/mcp/contract.ts';

const TESTER = {
  connect: '重新连接，诊断每一步，并同步',
  connection: '读取你的连接的状态和诊断',
  disconnect: '断开连接，并结束 stdio 服务器的进程',
  answer: '回答服务器的询问',
  log: '读取你的连接的协议日志，机密已掩盖',
  tools: '读取发现的工具，含各自的警告和 token 开销',
  resources: '向服务器请求其资源',
  templates: '向服务器请求其资源模板',
  readResource: '从服务器读取资源',
  prompts: '向服务器请求其提示词',
  getPrompt: '从服务器获取提示词',
  call: '调用工具。只发送一次，绝不自动重发。',
  calls: '列出对服务器的调用',
  getCall: '读取调用及其进度或结果',
  updateCall: '以某个名称保存调用，或去掉其名称',
  cancelCall: '请求服务器停止正在运行的调用',
  removeCall: '从历史中删除调用',
  signIn: '开始 OAuth 登录，随后在浏览器中继续',
  signOut: '忘记 OAuth 令牌',
};

export const CHINESE_SUMMARIES: Summaries<typeof routes> = {
  mcp: {
    list: '列出 MCP 服务器',
    create: '添加 MCP 服务器，初始为停用。只有所有者可以添加、修改或运行 stdio 服务器。',
    get: '读取 MCP 服务器',
    update: '修改 MCP 服务器。传回掩码即保留其机密，除非地址改变。',
    move: '在目录中将 MCP 服务器移到另一个之前或之后',
    remove: '删除 MCP 服务器及其调用记录',
    confirmCommand: '按显示的样子重复 stdio 服务器的命令，以允许其运行',
    sync: '读取服务器的工具。失败记在 `lastError` 中，并保留上次成功的列表。',
    review: '比较发现的工具与已接受的工具，并检查其文本',
    accept: '接受部分或全部工具的变更',
    import: '添加客户端配置文件中的服务器，或预览。不会运行任何程序。',
    export: '将服务器写成客户端配置，机密以变量代替',
  },
  tester: TESTER,
  mcpCallback: {
    finish: 'OAuth 提供方将浏览器送回的地址。它会转到显示结果的页面。',
  },
  offeredMcp: {
    list: '列出已启用的 MCP 服务器',
    get: '读取已启用的 MCP 服务器',
    export: '将已启用的服务器写成客户端配置，机密以变量代替',
  },
  ownTester: TESTER,
};
