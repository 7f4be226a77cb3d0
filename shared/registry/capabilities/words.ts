import type { Label } from '#shared/platform/contract-types.ts';
import type { Licence } from './card.ts';
import type { CapabilityKind, UnreadCode } from './schemas.ts';

export type Language = 'en' | 'zh';

export function inLanguage([english, chinese]: Label, language: Language): string {
  return language === 'zh' ? chinese : english;
}

interface TopicWords {
  /** `{list}` stands for the targets. */
  sentence: Label;
  /** Stands for the targets that are not named. There are always at least two. */
  more: Label;
  /** Stands for a target that cannot be worked out. */
  unknown: Label;
}

const HOSTS = {
  more: ['{count} more hosts', '另外 {count} 个主机'],
  unknown: ['an address that cannot be worked out', '无法确定的地址'],
} as const;
const PACKAGES = {
  more: ['{count} more packages', '另外 {count} 个软件包'],
  unknown: ['packages that cannot be worked out', '无法确定的软件包'],
} as const;
const PATHS = {
  more: ['{count} more paths', '另外 {count} 个路径'],
  unknown: ['a path that cannot be worked out', '无法确定的路径'],
} as const;

/** A card has at most one line on each topic. The most telling come first. */
export const TOPICS = {
  instructions: {
    sentence: [
      'Takes instructions from {list}, which can change after review',
      '从{list}获取指令，其内容在审核后仍可能改变',
    ],
    ...HOSTS,
  },
  sends: { sentence: ['Sends data to {list}', '向{list}发送数据'], ...HOSTS },
  credentials: {
    sentence: ['Reads credentials from {list}', '从{list}读取凭据'],
    more: ['{count} more places', '另外 {count} 处'],
    unknown: ['a place that cannot be worked out', '无法确定的位置'],
  },
  dynamic: {
    sentence: ['Runs code that it builds, with {list}', '通过{list}运行自己生成的代码'],
    more: ['{count} more', '另外 {count} 种方式'],
    unknown: ['other means', '其他方式'],
  },
  pinnedInstructions: {
    sentence: ['Takes instructions from {list}, at a fixed version', '从{list}获取固定版本的指令'],
    ...HOSTS,
  },
  calls: { sentence: ['Calls {list}', '访问{list}'], ...HOSTS },
  installs: { sentence: ['Installs {list}, not pinned', '安装{list}，未固定版本'], ...PACKAGES },
  writes: { sentence: ['Writes to {list}', '写入{list}'], ...PATHS },
  deletes: { sentence: ['Deletes {list}', '删除{list}'], ...PATHS },
  runs: {
    sentence: ['Runs {list}', '运行{list}'],
    more: ['{count} more programs', '另外 {count} 个程序'],
    unknown: ['a program that cannot be worked out', '无法确定的程序'],
  },
  pinnedInstalls: { sentence: ['Installs {list}, pinned', '安装{list}，已固定版本'], ...PACKAGES },
  needs: { sentence: ['Needs {list}', '依赖{list}'], ...PACKAGES },
  variables: {
    sentence: ['Reads {list} from the environment', '从环境变量中读取{list}'],
    more: ['{count} more variables', '另外 {count} 个变量'],
    unknown: ['variables that cannot be worked out', '无法确定的变量'],
  },
} as const satisfies Record<string, TopicWords>;

export type Topic = keyof typeof TOPICS;

/** For a list's row, which has room for no targets. The most telling come first. */
export const KIND_WORDS: Record<CapabilityKind, Label> = {
  'remote-instructions': ['takes instructions from the network', '从网络获取指令'],
  credentials: ['reads credentials', '读取凭据'],
  dynamic: ['runs code that it builds', '运行自己生成的代码'],
  network: ['uses the network', '访问网络'],
  write: ['writes outside its folder', '写入工作目录之外'],
  delete: ['deletes files', '删除文件'],
  process: ['runs programs', '运行程序'],
  install: ['needs packages', '需要软件包'],
  environment: ['reads variables', '读取环境变量'],
};

export const UNREAD_REASONS: Record<UnreadCode['reason'], Label> = {
  language: ['an unknown language', '未知语言'],
  syntax: ['syntax that was not understood', '语法无法解析'],
  'too-large': ['too large', '文件过大'],
  packed: ['scripts inside an archive', '压缩包内的脚本'],
};

/** Unread code is known by its file's extension or its block's tag. Any other is shown as it is. */
export const LANGUAGE_NAMES = new Map(
  Object.entries({
    AppleScript: 'applescript scpt',
    Batch: 'bat cmd',
    'C#': 'cs csharp',
    Go: 'go golang',
    Groovy: 'groovy',
    Java: 'java',
    'Jupyter notebook': 'ipynb',
    Kotlin: 'kt kts kotlin',
    Lua: 'lua',
    Perl: 'pl perl',
    PHP: 'php',
    R: 'r',
    Ruby: 'rb ruby',
    Rust: 'rs rust',
    Swift: 'swift',
    VBScript: 'vbs',
  }).flatMap(([name, tags]) => tags.split(' ').map((tag) => [tag, name] as const)),
);

export const COPYING_WORDS: Record<Licence['copying'], Label> = {
  allowed: ['allows copying', '允许复制'],
  conditional: ['allows copying, with conditions', '允许有条件地复制'],
  forbidden: ['does not allow copying', '不允许复制'],
  unknown: ['may or may not allow copying', '无法判断是否允许复制'],
};

export const WORDS = {
  comma: [', ', '、'],
  and: [' and ', '和'],
  dynamicAlone: ['Runs code that it builds', '运行自己生成的代码'],
  unreadFile: ['1 file was not read: {list}', '有 1 个文件未能读取：{list}'],
  unreadFiles: ['{count} files were not read: {list}', '有 {count} 个文件未能读取：{list}'],
  unreadPart: ['Part of 1 file was not read: {list}', '有 1 个文件未能完整读取：{list}'],
  unreadParts: [
    '{count} files were not read in full: {list}',
    '有 {count} 个文件未能完整读取：{list}',
  ],
  moreReasons: ['{count} more', '另外 {count} 种'],
  gained: ['New: ', '新增：'],
  lost: ['Gone: ', '已移除：'],
  inExamples: ['In examples: ', '示例中：'],
  notReady: ['Its code has not been read yet.', '尚未读取完它的代码。'],
  nothing: [
    'No calls, programs or writes were found in scripts or code blocks. Its text can still ask an agent for them.',
    '脚本和代码块中未发现网络访问、程序调用或写入。它的正文仍可能要求智能体这样做。',
  ],
  namedLicence: ['Licence: {name}, which {copying}', '许可证：{name}，{copying}'],
  ownLicence: ['Its licence {copying}', '许可证：{copying}'],
  namedRepositoryLicence: [
    'Its repository’s licence: {name}, which {copying}',
    '所在仓库的许可证：{name}，{copying}',
  ],
  repositoryLicence: ['Its repository’s licence {copying}', '所在仓库的许可证：{copying}'],
  noLicence: ['States no licence', '未声明许可证'],
} as const satisfies Record<string, Label>;
