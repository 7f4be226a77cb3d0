import { defineWords } from '#renderer/ui/translate.ts';

/** Help for each frontmatter key, short enough for one line of the list of suggestions. */
export const t = defineWords('frontmatter', {
  standard: ['Part of the Agent Skills specification.', '属于 Agent Skills 规范。'],
  extension: [
    'Not in the specification. Most agents pass over it, but an upload to claude.ai fails on it.',
    '不属于规范。多数智能体会忽略它，但上传到 claude.ai 会因此失败。',
  ],
  name: [
    'Required. Lowercase letters, digits and hyphens, 64 at most',
    '必填。小写字母、数字和连字符，最多 64 个字符',
  ],
  description: [
    'Required. What it does and when to use it, in 1,024 characters',
    '必填。说明它做什么、何时使用，最多 1024 个字符',
  ],
  license: [
    'The name of a licence, or of a file here that holds it',
    '许可证名称，或技能内许可证文件的文件名',
  ],
  compatibility: [
    'What it needs in order to run, in 500 characters',
    '运行所需的环境，最多 500 个字符',
  ],
  metadata: [
    'Keys of your own with text values, such as version or author',
    '自定义的键和文本值，如 version、author',
  ],
  'allowed-tools': [
    'Tools that run without asking the user, separated by spaces',
    '无需询问用户即可使用的工具，以空格分隔',
  ],
  version: [
    'Your own version number. The standard place is under metadata',
    '自定义版本号。标准写法是放在 metadata 下',
  ],
  when_to_use: [
    'Claude Code: more on when to use it, added to the description',
    'Claude Code：补充使用时机，附在描述之后',
  ],
  'argument-hint': [
    'Claude Code: shown while its slash command is typed',
    'Claude Code：输入斜杠命令时显示的参数提示',
  ],
  arguments: [
    'Claude Code: names for its arguments, to use in the body',
    'Claude Code：参数的名称，可在正文中引用',
  ],
  'disable-model-invocation': [
    'Claude Code, Cursor, OpenClaw: true lets only the user start it',
    'Claude Code、Cursor、OpenClaw：true 表示只能由用户调用',
  ],
  'user-invocable': [
    'Claude Code, OpenClaw: false hides it from slash commands',
    'Claude Code、OpenClaw：false 表示不出现在斜杠命令中',
  ],
  'disallowed-tools': [
    'Claude Code: tools that are withheld while it runs',
    'Claude Code：运行期间禁用的工具',
  ],
  model: ['Claude Code: the model to run it with', 'Claude Code：运行时使用的模型'],
  effort: ['Claude Code: how hard the model should think', 'Claude Code：模型的思考强度'],
  context: ['Claude Code: fork runs it in a subagent', 'Claude Code：设为 fork 则在子智能体中运行'],
  agent: [
    'Claude Code: which subagent runs it, with context: fork',
    'Claude Code：context 为 fork 时使用的子智能体',
  ],
  background: [
    'Claude Code: whether that subagent runs in the background',
    'Claude Code：该子智能体是否在后台运行',
  ],
  hooks: [
    'Claude Code: commands that run on events while it is active',
    'Claude Code：技能生效期间由事件触发的命令',
  ],
  paths: [
    'Claude Code, Cursor: patterns for the files that it applies to',
    'Claude Code、Cursor：适用文件的通配模式',
  ],
  shell: [
    'Claude Code: bash or powershell, for commands in the body',
    'Claude Code：正文中的命令用 bash 还是 powershell',
  ],
  globs: ['Cursor: the older name of paths', 'Cursor：paths 的旧名称'],
  icon: ['Cursor: its icon', 'Cursor：技能的图标'],
  color: ['Cursor: its colour', 'Cursor：技能的颜色'],
  'command-dispatch': [
    'OpenClaw: tool sends its slash command straight to a tool',
    'OpenClaw：设为 tool 则斜杠命令直接调用工具',
  ],
  'command-tool': [
    'OpenClaw: the tool that its slash command calls',
    'OpenClaw：斜杠命令调用的工具',
  ],
  'command-arg-mode': [
    'OpenClaw: raw passes the arguments on as typed',
    'OpenClaw：设为 raw 则原样传递参数',
  ],
});
