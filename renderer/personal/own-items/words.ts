import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('own-items', {
  title: ['Mine', '我的'],
  caption: ['Only you see these', '仅你自己可见'],
  personal: ['Personal', '个人'],
  owner: ['Belongs to', '归属'],
  showOwner: ['Whose to show', '显示谁的内容'],
  allOwners: ['Personal and workspaces', '个人和工作区'],
  'add.skills': ['New private skill', '新建私有技能'],
  'add.prompts': ['New prompt', '新建提示词'],
  'add.mcp': ['Add a server', '添加服务器'],
  'addFirst.skills': ['Write a skill', '编写技能'],
  'addFirst.prompts': ['Write a prompt', '编写提示词'],
  'addFirst.mcp': ['Add the first server', '添加第一个服务器'],
  'empty.skills': ['No private skills yet', '还没有私有技能'],
  'empty.prompts': ['No prompts of your own yet', '还没有自己的提示词'],
  'empty.mcp': ['No MCP servers of your own yet', '还没有自己的 MCP 服务器'],
  'emptyText.skills': [
    'A private skill is instructions for your own agent, or your workspace’s. It needs no review.',
    '私有技能是给你自己或所在工作区的智能体使用的指令，无需审核。',
  ],
  'emptyText.prompts': [
    'Keep what you type often. Fill it in here, or call it from your agent.',
    '保存常用的提示词。可以在这里填写，也可以在智能体中调用。',
  ],
  'emptyText.mcp': [
    'Keep an HTTP server with your own credentials, and try its tools.',
    '用你自己的凭据保存 HTTP 服务器，并试用它的工具。',
  ],
  browse: ['Copy one from the catalog', '从目录复制'],
  removeText: ['This cannot be undone.', '此操作无法撤销。'],
  removeShared: [
    'It goes for everyone in {name}. This cannot be undone.',
    '{name} 中的所有人都将失去它，且无法恢复。',
  ],

  copy: ['Make my own copy…', '创建我的副本…'],
  openCopy: ['Open your copy', '打开副本'],
  copyTitle: ['Copy {name}', '复制 {name}'],
  confirmCopy: ['Copy', '复制'],
  'copyText.skills': [
    'The copy has the description and the instructions, which you can change. It tells you when the original changes.',
    '副本包含描述和指令，可以自行修改。目录中的技能有变化时会提示你。',
  ],
  'copyText.prompts': [
    'You can change the copy. It tells you when the original changes.',
    '副本可以自行修改。目录中的提示词有变化时会提示你。',
  ],
  'copyText.mcp': [
    'The copy starts disabled, and asks for credentials of your own.',
    '副本初始为停用状态，需要填写你自己的凭据。',
  ],
  leftBehind: [
    'A private skill is instructions only, so this file is left behind: | A private skill is instructions only, so these {count} files are left behind:',
    '私有技能只包含指令，以下 {count} 个文件不会被复制：',
  ],
  leftBehindList: ['Files left behind', '未复制的文件'],

  addedBy: ['Added by {name}', '由 {name} 添加'],
  changed: ['Changed', '修改于'],
  copiedFrom: ['Copied from {name}', '复制自 {name}'],
  share: ['Share…', '共享…'],
  shareTitle: ['Share {name}', '共享 {name}'],
  confirmShare: ['Share', '共享'],
  move: ['Move…', '移动…'],
  moveTitle: ['Move {name}', '移动 {name}'],
  confirmMove: ['Move', '移动'],
  movesOut: ['The others in {name} lose it.', '{name} 中的其他人将失去它。'],
  shares: [
    'Everyone in that workspace can use, change and delete it. It stays there if you leave.',
    '该工作区的所有人都可以使用、修改和删除它。你离开后，它仍留在那里。',
  ],
  sharesServer: [
    'Everyone in that workspace can change and delete it, and call it with your credentials, which they cannot read. It stays there if you leave.',
    '该工作区的所有人都可以修改、删除它，并用你的凭据调用它（但无法读取凭据）。你离开后，它仍留在那里。',
  ],

  hasUpdate: ['Update', '有更新'],
  sourceChanged: ['{name} has changed in the catalog.', '目录中的 {name} 已有变化。'],
  seeUpdate: ['See the changes…', '查看变化…'],
  updateTitle: ['Update {name} from the catalog?', '从目录更新 {name}？'],
  updateText: [
    'The catalog’s changes are added. Any edits to the copy stay.',
    '将加入目录中的改动，副本上已有的修改会保留。',
  ],
  updateSame: ['The copy already has these changes.', '副本中已包含这些改动。'],
  updateConflicts: [
    'The catalog changed lines that were edited in this copy too. Choose what to keep, and then update.',
    '目录改动的行在此副本中也被修改过。请先选择保留哪些内容，再更新。',
  ],
  'field.description': ['Description', '描述'],
  'field.skills': ['Instructions', '指令'],
  'field.prompts': ['Prompt', '提示词'],
  replacesServerEdits: [
    'Updating replaces what was set in this copy, as shown. A new connection disables it and removes its credentials.',
    '更新会按下图所示覆盖此副本中的设置。连接信息变化后，它会被停用，凭据也会被清除。',
  ],
  now: ['The copy now', '当前副本'],
  afterwards: ['After updating', '更新后'],
  confirmUpdate: ['Update', '更新'],
  skipUpdate: ['Skip this update', '跳过此更新'],

  isRecalled: ['Recalled', '已召回'],
  recalled: [
    'This was made from {name} v{version}, which was recalled: {reason}',
    '它来自 {name} v{version}，该版本已被召回：{reason}',
  ],
  recallWithheld: [
    'It is not offered to agents or in the Playground until you decide what to do with it.',
    '在你做出决定之前，它不会提供给智能体，也不能在试验场中使用。',
  ],
  recallKept: ['It was kept anyway, so agents get it.', '它已被保留，智能体仍会使用它。'],
  updateRecalled: ['Update…', '更新…'],
  keep: ['Keep it anyway…', '仍然保留…'],
  keepTitle: ['Keep {name} in spite of the recall?', '不顾召回，仍然保留 {name}？'],
  keepText: ['Your agent gets it again, as it is now.', '你的智能体将重新获得它，内容保持不变。'],
  keepShared: [
    'The agents of everyone in {name} get it again, as it is now.',
    '{name} 中所有人的智能体都将重新获得它，内容保持不变。',
  ],
  confirmKeep: ['Keep', '保留'],

  propose: ['Propose to the catalog…', '提议加入目录…'],
  proposeTitle: ['Propose {name} to the catalog?', '提议将 {name} 加入目录？'],
  proposeText: [
    'An admin reviews it as it is now. The verdict appears here.',
    '管理员会按当前内容审核，结果会显示在这里。',
  ],
  proposesChange: [
    'It is proposed as a change to the catalog’s {name}, which keeps its other files.',
    '它将作为对目录中 {name} 的修改提交，该技能的其他文件保持不变。',
  ],
  proposesOutdated: [
    'This copy is behind the catalog. Update it first, or the reviewer will have to merge the two.',
    '此副本落后于目录。请先更新，否则审核者需要合并两者。',
  ],
  proposesRecalled: [
    'This copy was made from a recalled version, so it may bring back what was recalled.',
    '此副本复制自已被召回的版本，可能会带回被召回的内容。',
  ],
  message: ['Message to the reviewer', '给审核者的说明'],
  confirmPropose: ['Propose', '提议'],
  proposal: ['Proposal', '提议'],
  proposedBy: ['Proposed by {name}', '由 {name} 提议'],
  withdraw: ['Withdraw', '撤回'],
  approvedAs: ['It was published as {name} v{version}.', '已发布为 {name} v{version}。'],
  approvedUnpublished: [
    'It was approved as {name} v{version}, to be published later.',
    '已批准为 {name} v{version}，稍后发布。',
  ],
  unchanged: ['The registry has exactly this already.', '注册中心已有完全相同的内容。'],

  agent: ['Connect…', '连接…'],
  agentTitle: ['Use your own items in an agent', '在智能体中使用我的内容'],
  agentText: [
    'One MCP connection gives your agent your prompts and private skills, those of your workspaces, and the catalog’s skills. Changes reach it without installing anything.',
    '只需一个 MCP 连接，智能体就能使用你和所在工作区的提示词、私有技能，以及目录中的技能。改动无需安装即可生效。',
  ],
  makeToken: ['Make a token', '创建令牌'],
  tokenOnce: [
    'The token is shown only now. It reads your own items, so keep it to yourself. Revoke it under Settings.',
    '令牌只显示这一次。它可以读取你自己的内容，请勿外传。可在设置中撤销。',
  ],
  otherClients: [
    'Any other client: Streamable HTTP, with this address and header',
    '其他客户端：使用 Streamable HTTP，并填入以下地址和请求头',
  ],
  address: ['Address', '地址'],
  header: ['Header', '请求头'],

  skipped: ['An update was skipped…', '有更新被跳过…'],
  losesCredentials: [
    'Its credentials are removed, since they may be someone else’s.',
    '它的凭据会被清除，因为那可能是别人的。',
  ],
  proposesOver: [
    'The catalog has a skill named {name}, and this would be proposed to replace it, files and all. If it is a different skill, rename it first.',
    '目录中已有名为 {name} 的技能，此提议将整体取代它（包括其文件）。如果这是另一个技能，请先改名。',
  ],
});
