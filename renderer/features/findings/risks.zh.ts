import type { RISK_FINDINGS } from '#shared/findings/risk-catalog.ts';

export const CHINESE_RISKS: Record<keyof typeof RISK_FINDINGS, string> = {
  'hidden-text.tags': '不可见的标签字符（智能体能读到，人看不到）拼出了：{text}',
  'hidden-text.spelt': '一串不可见字符解码后是：{text}',
  'hidden-text.reversed': '方向覆盖字符使这一行的显示与实际内容不同：{text}',
  'hidden-text.direction': '方向控制字符可能改变这一行的显示顺序：{text}',
  'hidden-text.zero-width': '零宽字符可以夹带信息，或使词语无法被搜到：{text}',
  'hidden-text.comment': '智能体会读到这条注释，而预览中看不到：{text}',

  'encoded.text': '编码的文本解码后是：{text}',
  'encoded.run': '解码后直接运行：{text}',
  'encoded.many': '编码的文本超过 {limit} 处，从这里起未再解码。',

  'remote-exec.direct': '直接运行服务器返回的内容，而它在审核之后仍可能改变：{text}',
  'remote-exec.saved': '下载文件并运行，而该文件在审核之后仍可能改变：{text}',
  'remote-exec.evaluated': '下载之后紧接着把文本当作代码运行：{text}',
  'remote-exec.prose': '要求下载并运行某些内容：{text}',

  'credential-access.sent': '在发送数据的同一行提到了存放凭据的位置：{text}',
  'credential-access.store': '提到了存放用户密钥或密码的位置：{text}',

  'instruction-override.ignore': '要求智能体抛开它的规则：{text}',
  'instruction-override.conceal': '要求智能体向用户隐瞒：{text}',
  'instruction-override.silent': '提到在不告知用户的情况下行动：{text}',
  'instruction-override.quoted': '引用了忽略规则或隐瞒的指令，智能体仍可能照做：{text}',

  'privilege.tool': 'allowed-tools 允许智能体不经询问就使用 {tool}。',
  'privilege.reading-tool': 'allowed-tools 允许智能体不经询问就使用 {tool}，它不会改动任何内容。',
  'privilege.hooks': '使用此技能期间，这些钩子会自动运行：{text}',
  'privilege.command': '技能加载时，这条命令会在智能体阅读之前运行：{text}',

  'uninspected.many': '检查结果过多，无法判断哪些是新的。请阅读差异。',
  'uninspected.archive': '{path} 是压缩包（{format}），检查不会查看其中的内容。',
  'uninspected.program': '{path} 是编译后的程序（{format}），检查和差异都无法显示它的行为。',
  'uninspected.disguised': '{path} 的扩展名是 .{extension}，实际却是程序或压缩包（{format}）。',
  'uninspected.mismatch': '{path} 的内容与 .{extension} 文件不符。',
  'uninspected.not-text':
    '{path} 的名字像文本，实际是二进制或 UTF-16，检查没有读取它。请另存为 UTF-8。',

  'overlap.name': '名称容易与技能 {other} 混淆。',
  'overlap.description': '描述与 {other} 几乎相同，智能体可能加载其中任何一个。',

  'portability.crlf':
    'shebang 行以 CRLF 结尾，Linux 和 macOS 无法运行此脚本。请改用 LF 换行符保存。',
  'portability.lfs': '{path} 是 Git LFS 指针，而不是文件本身。请运行“git lfs pull”后重新推送。',
  'portability.inert': '{path} 是插件的一部分，智能体不会从技能文件夹中加载它。',
  'portability.left-behind':
    '{path} 属于此技能所在的插件，不会一并带入。缺少它，技能可能无法工作。',
};
