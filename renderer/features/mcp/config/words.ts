import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('mcp-config', {
  client: ['Client', '客户端'],
  belongsIn: ['Goes in {file}', '放入 {file}'],
  download: ['Download', '下载'],
  configuration: ['Configuration', '配置'],
  skipped: [
    'The file of {client} cannot describe {names}.',
    '{client} 的配置文件无法描述 {names}。',
  ],
  setVariables: [
    'Secrets are left out. Supply your own as {names}.',
    '其中不含密钥。请通过 {names} 提供你自己的值。',
  ],
  typeValues: [
    'Secrets are left out, and this client expands no variables. Type your own values in place of {names}.',
    '其中不含密钥，且此客户端不会展开变量。请把 {names} 替换为你自己的值。',
  ],
  title: ['Import MCP servers', '导入 MCP 服务器'],
  text: [
    'From the configuration of Claude Code, Claude Desktop, Cursor, VS Code, Copilot, Gemini CLI or Codex.',
    '支持 Claude Code、Claude Desktop、Cursor、VS Code、Copilot、Gemini CLI 和 Codex 的配置。',
  ],
  pasteHint: ['Paste the file’s content, or drop the file here', '粘贴文件内容，或把文件拖到这里'],
  choose: ['Choose a file…', '选择文件…'],
  tooLarge: [
    'The file is over the limit of {limit}. Paste only its servers.',
    '文件超过 {limit} 的上限。请只粘贴其中的服务器部分。',
  ],
  preview: ['Preview', '预览'],
  previewText: [
    'These are added disabled. Nothing is run or contacted.',
    '这些服务器会以停用状态添加，不会运行或连接任何内容。',
  ],
  back: ['Use another file', '换一个文件'],
  exists: ['Already here', '已存在'],
  valuesText: [
    'The file uses these variables. Give their values now or later.',
    '文件使用了以下变量，可以现在或稍后填写。',
  ],
  confirm: ['Import 1 server | Import {count} servers', '导入 {count} 个服务器'],
  done: ['Imported 1 server. | Imported {count} servers.', '已导入 {count} 个服务器。'],
  withoutFolder: [
    'The file of {client} has no place for the working folder of {names}. Give whole paths in the command.',
    '{client} 的配置文件无法指定 {names} 的工作目录。请在命令中使用完整路径。',
  ],
});
