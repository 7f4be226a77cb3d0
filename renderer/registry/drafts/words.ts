import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('drafts', {
  newSkill: ['New skill', '新建技能'],
  duplicateTitle: ['Duplicate {name}', '创建 {name} 的副本'],
  name: ['Name', '名称'],
  nameHint: [
    'Agents know the skill by it, so it is fixed once you save.',
    '智能体靠名称识别技能，保存后不能再改。',
  ],
  description: ['Description', '描述'],
  descriptionHint: [
    'An agent decides from this alone whether to use the skill. Say what it does, and when.',
    '智能体只凭这段话决定是否使用该技能。请写明它做什么、何时使用。',
  ],
  descriptionExample: [
    'Drafts release notes. Use when a version is about to ship.',
    '起草发布说明。在即将发版时使用。',
  ],
  startWriting: ['Start writing', '开始编写'],
  template: [
    '## Steps\n\n1. Say what to do first.\n2. Say how to check the result.\n\n## Example\n\nShow one request, and a good answer to it.',
    '## 步骤\n\n1. 写明首先要做什么。\n2. 写明如何检查结果。\n\n## 示例\n\n给出一个请求，以及一个好的回答。',
  ],

  drafts: ['Drafts', '草稿'],
  draft: ['Draft', '草稿'],
  ruleTemplate: [
    'Write what every agent should keep to. Add skills/, commands/ or agents/ beside rules/ when you need them.',
    '写下每个智能体都应遵守的约定。需要时可在 rules/ 旁添加 skills/、commands/ 或 agents/。',
  ],
  unnamed: ['Unnamed skill', '未命名技能'],
  ownEdits: ['You have unsaved edits.', '你有尚未保存为版本的编辑。'],
  displacedEdits: [
    'Another version displaced your edits to v{version}. They are kept.',
    '你基于 v{version} 的编辑已被其他版本取代，内容仍然保留。',
  ],
  othersEdits: [
    '{author} has unsaved edits to v{version}.',
    '{author} 对 v{version} 有尚未保存的编辑。',
  ],
  resume: ['Continue editing', '继续编辑'],
  recover: ['Recover them', '找回编辑'],

  back: ['Back to the library', '返回资源库'],
  editing: ['Editing v{version}', '正在编辑 v{version}'],
  noChanges: ['No changes', '没有改动'],
  storing: ['Saving the draft…', '正在保存草稿…'],
  stored: ['Draft saved', '草稿已保存'],
  notStored: ['Draft not saved', '草稿未保存'],
  notStoredBecause: [
    'Your latest changes are only in this window. {cause}',
    '最新的改动只在此窗口中。{cause}',
  ],
  retry: ['Try again', '重试'],
  view: ['View', '视图'],
  edit: ['Edit', '编辑'],
  changes: ['Changes', '改动'],
  save: ['Save version…', '保存版本…'],
  saveTitle: ['Save {name} v{version}', '保存 {name} v{version}'],
  confirmSave: ['Save version', '保存版本'],
  discard: ['Discard the draft…', '放弃草稿…'],
  discardTitle: ['Discard your edits to {name}?', '放弃对 {name} 的编辑？'],
  discardText: [
    'What is not in a saved version is lost for good.',
    '尚未保存为版本的内容将永久丢失。',
  ],
  confirmDiscard: ['Discard', '放弃'],
  leaveText: [
    'They could not be saved to the draft, so leaving loses them.',
    '它们未能存入草稿，离开后将会丢失。',
  ],

  displaced: [
    '{name} gained v{version} after these edits began on v{base}. Merge them with it before you save.',
    '这些编辑基于 v{base}，而 {name} 之后有了 v{version}。请先合并，再保存。',
  ],
  baseWithdrawn: [
    'These edits began on v{base}, which was rolled back or recalled. Merging with v{version} keeps them, and leaves out what was withdrawn.',
    '这些编辑基于 v{base}，而该版本已被回滚或召回。与 v{version} 合并会保留你的编辑，并去掉已撤回的改动。',
  ],
  passesOver: [
    'v{latest} was rolled back or recalled, so you are editing v{base}.',
    'v{latest} 已被回滚或召回，因此你正在编辑的是 v{base}。',
  ],
  allWithdrawn: [
    'You are editing v{base}, which was rolled back or recalled like every version of {name}. Take out what was wrong before you save.',
    '你正在编辑的 v{base} 与 {name} 的其他版本一样，已被回滚或召回。请在保存前去掉有问题的内容。',
  ],
  merge: ['Merge with v{version}', '与 v{version} 合并'],
  merged: ['Your edits are now on v{version}.', '你的编辑现已基于 v{version}。'],
  mergedWithConflicts: [
    'Merged with v{version}. Lines that you both changed are marked.',
    '已与 v{version} 合并。双方都改过的行已标出。',
  ],
  kept: [
    'Both sides changed these, and they cannot be merged by line, so yours were kept: {paths}. Changes shows what that undoes.',
    '双方都改了以下文件，且无法按行合并，已保留你的：{paths}。可在“改动”中查看这会撤销什么。',
  ],
  understood: ['OK', '知道了'],
  changedElsewhere: [
    'This draft was changed in another window, so your latest changes were not saved.',
    '此草稿已在另一个窗口中被修改，你最新的改动没有保存。',
  ],
  gone: [
    'This draft was saved or discarded in another window, or its skill was deleted for good.',
    '此草稿已在另一个窗口中被保存或放弃，或其技能已被永久删除。',
  ],
  takeTheirs: ['Drop mine', '放弃我的改动'],
  keepMine: ['Keep mine as another draft', '把我的另存为草稿'],

  files: ['Files', '文件'],
  actionsFor: ['Actions for {path}', '{path} 的操作'],
  newFile: ['New file', '新建文件'],
  newFileHere: ['New file here…', '在此新建文件…'],
  create: ['Create', '创建'],
  upload: ['Upload files', '上传文件'],
  dropHint: ['Drop files or folders here.', '可将文件或文件夹拖到这里。'],
  replaceHint: ['To replace it, drop a file on its name.', '把文件拖到它的名称上即可替换。'],
  replaced: [
    'Replaced {path}. | Replaced {count} files, such as {path}.',
    '已替换 {path}。 | 已替换 {path} 等 {count} 个文件。',
  ],
  undo: ['Undo', '撤销'],
  nothingDropped: [
    'There was no file to add. System litter is left out.',
    '没有可添加的文件。系统垃圾文件会被略去。',
  ],
  tooManyDropped: [
    'That is more than the {limit} files that a skill may have.',
    '文件数超过了每个技能 {limit} 个的上限。',
  ],
  path: ['Path', '路径'],
  pathHint: [
    'Slashes make folders, as in references/style.md.',
    '用斜杠表示文件夹，例如 references/style.md。',
  ],
  move: ['Rename or move…', '重命名或移动…'],
  moveTitle: ['Rename or move {path}', '重命名或移动 {path}'],
  confirmMove: ['Rename', '重命名'],
  remove: ['Delete…', '删除…'],
  replaceTitle: ['Replace your edits?', '替换你的编辑？'],
  replaceText: [
    'No saved version holds what is now in {paths}.',
    '{paths} 的当前内容不在任何已保存的版本中。',
  ],
  confirmReplace: ['Replace', '替换'],
  removeTitle: ['Delete {path}?', '删除 {path}？'],
  removeText: [
    '{count} file leaves this draft. Saved versions keep their own. | {count} files leave this draft. Saved versions keep their own.',
    '将从草稿中移除 {count} 个文件。已保存的版本不受影响。',
  ],
  confirmRemove: ['Delete', '删除'],

  tokens: ['Tokens', 'Token 用量'],
  tokensHint: ['A rough estimate, since models count differently', '粗略估算，各模型的计法不同'],
  always: ['always', '常驻'],
  alwaysHint: [
    'The name and description are in every conversation',
    '名称和描述会出现在每次对话中',
  ],
  onUse: ['when used', '使用时'],
  onUseHint: ['SKILL.md is read when the skill triggers', '技能触发时会读取 SKILL.md'],
  onDemand: ['in other files', '其他文件'],
  onDemandHint: ['Other files are read only as needed', '其他文件只在需要时读取'],
  overAdvised: [
    'Over the advised {limit}. Move detail into other files.',
    '超过了建议的 {limit}。可把细节移到其他文件。',
  ],
});
