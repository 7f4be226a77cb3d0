import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('distribution', {
  useIt: ['Use it', '使用'],
  notServed: [
    'These commands work once the skill is published and listed.',
    '技能发布并上架后，这些命令才可用。',
  ],
  install: ['Install', '安装'],
  installTitle: ['Install {name}', '安装 {name}'],
  firstTime: [
    'No skilldesk command on this machine yet? Set it up once',
    '这台电脑还没有 skilldesk 命令？只需设置一次',
  ],
  thenInstall: ['Then run the install command above.', '然后运行上面的安装命令。'],
  otherWays: [
    'Or install it with Claude Code, Codex or another client',
    '也可以用 Claude Code、Codex 或其他客户端安装',
  ],
  installHere: ['Install it on this computer', '安装到这台电脑'],
  client: ['Client', '客户端'],
  'client.skilldesk': ['Skilldesk', 'Skilldesk'],
  'client.skills': ['skills CLI', 'skills CLI'],
  'client.claude': ['Claude Code', 'Claude Code'],
  'client.codex': ['Codex', 'Codex'],
  'client.mcp': ['MCP', 'MCP'],
  command: ['Install command', '安装命令'],
  address: ['Address', '地址'],
  'intro.skilldesk': [
    'In a project, or with --global for all your projects:',
    '在项目中运行；加 --global 则用于所有项目：',
  ],
  'intro.skills': ['With Node 22.20 or later:', '需要 Node 22.20 或更高版本：'],
  'intro.claude': [
    'For more skills, only the last line is needed:',
    '再安装其他技能时，只需运行最后一行：',
  ],
  'intro.codex': [
    'For more skills, only the last line is needed:',
    '再安装其他技能时，只需运行最后一行：',
  ],
  'intro.mcp': [
    'For Claude Code. Any other MCP client takes the address below.',
    '适用于 Claude Code。其他 MCP 客户端请使用下方的地址。',
  ],
  keepTrust: [
    'The agent needs the second line each time it starts, so put it at the end of your shell’s profile. A client that does not read NODE_EXTRA_CA_CERTS needs the certificate among the system’s trusted ones.',
    '智能体每次启动时都需要第二行，请把它加到 shell 配置文件的末尾。不读取 NODE_EXTRA_CA_CERTS 的客户端，则需要把证书加入系统的信任列表。',
  ],
  pluginNote: [
    'It puts each part where your agents read it, says what one of them cannot take, and asks before it installs a hook or a program.',
    '它会把各部分放到智能体读取的位置，说明哪些内容无法使用，并在安装钩子或程序之前征求你的同意。',
  ],
  marketplaceNote: [
    'The agent installs the whole plugin, with its hooks and servers. Such an install is not reported and cannot be recalled, and Claude Code updates it only when the version in its manifest changes.',
    '智能体会安装整个插件，包括其钩子和服务器。这样的安装不会上报，也无法召回；只有清单中的版本号变化时，Claude Code 才会更新它。',
  ],
  'note.skilldesk': [
    'It checks every file, writes a lock file without a token, never overwrites your edits, and follows recalls.',
    '它会校验每个文件，写入不含令牌的锁定文件，不会覆盖你的修改，并遵循召回。',
  ],
  'note.skills': [
    'The command works for a day. After that, “skills add” finds no skills and “skills update” fails to check: run a new command from here, which also updates the skill. This client drops executable bits, and cannot be recalled.',
    '此命令一天内有效。过期后，“skills add”会找不到技能，“skills update”会检查失败：请在此获取新命令并运行，技能也会随之更新。此客户端会丢失可执行权限，且无法召回。',
  ],
  'note.claude': [
    'Each skill is a plugin of its own. What Claude Code has installed cannot be recalled.',
    '每个技能都是一个独立的插件。Claude Code 已安装的内容无法召回。',
  ],
  'note.codex': [
    'Each skill is a plugin of its own. What Codex has installed cannot be recalled.',
    '每个技能都是一个独立的插件。Codex 已安装的内容无法召回。',
  ],
  'note.mcp': [
    'Nothing is installed: the agent searches and reads the published skills as it needs them.',
    '不会安装任何内容：智能体会按需搜索和读取已发布的技能。',
  ],
  noGit: [
    'This needs git on the computer that runs Skilldesk, and there is none. Install git there, or use another client.',
    '此方式要求运行 Skilldesk 的电脑装有 git，但目前没有。请在该电脑上安装 git，或改用其他客户端。',
  ],
  needsToken: [
    'The command holds a token that can only read the published catalog. You can revoke it under Settings.',
    '命令中含有一个令牌，只能读取已发布的目录。可在“设置”中撤销。',
  ],
  needsSkillToken: [
    'The command holds a token that reads only this skill, and expires after a day.',
    '命令中含有一个令牌，只能读取此技能，一天后过期。',
  ],
  makeToken: ['Make an install token', '生成安装令牌'],
  setUp: ['Set up the command line first', '先设置命令行'],

  tokens: ['Install tokens', '安装令牌'],
  token: ['Install token', '安装令牌'],
  tokensText: [
    'They let agents and installers read the published catalog. In CI, set AGENT_SKILLS_INSTALL_TOKEN to one.',
    '智能体和安装程序凭它读取已发布的目录。在 CI 中，请将其设为 AGENT_SKILLS_INSTALL_TOKEN。',
  ],
  tokenName: ['What will install with it', '由谁使用'],
  othersTokens: ['Other people’s', '其他人的令牌'],

  installs: ['Installs', '安装情况'],
  noInstalls: ['No install has been reported', '尚无安装记录'],
  onlyOurs: [
    'Only Skilldesk’s own installer reports here. What other clients installed is not listed, and cannot be recalled.',
    '只有 Skilldesk 自带的安装程序会在此上报。其他客户端安装的内容不会列出，也无法召回。',
  ],
  behind: [
    '1 install still holds a recalled version. | {count} installs still hold a recalled version.',
    '仍有 {count} 处安装使用已召回的版本。',
  ],
  onlyThose: ['Show only those', '只显示这些'],
  machine: ['Machine', '设备'],
  place: ['Project', '项目'],
  userLevel: ['All the user’s projects', '该用户的所有项目'],
  version: ['Version', '版本'],
  reported: ['Reported', '上报时间'],
  forget: ['Forget this install', '删除这条记录'],

  onNoMachine: [
    'No machine has reported an install. What other clients installed is not known.',
    '没有设备上报过安装记录。其他客户端安装的内容无从得知。',
  ],
  onMachines: [
    'Installed on 1 machine. | Installed on {count} machines.',
    '已安装在 {count} 台设备上。',
  ],
  staysInstalled: [
    'Deleting removes nothing there. For that, recall the version under History, which works in the trash too.',
    '删除不会移除这些设备上的副本。如需移除，请在“版本历史”中召回相应版本，在回收站中也可以操作。',
  ],
  staysForGood: [
    'Deleting removes nothing there, and afterwards nothing can be recalled. Recall the version under History first.',
    '删除不会移除这些设备上的副本，且之后无法再召回。请先在“版本历史”中召回相应版本。',
  ],
  recallStays: [
    'What is installed there is recalled. The recall stays, and takes effect at the next “update” or “sync”.',
    '这些设备上的版本已被召回。召回会保留，并在下次运行“update”或“sync”时生效。',
  ],
  recalls: ['Recalls', '召回记录'],
  recallsLink: ['1 recall | {count} recalls', '{count} 项召回'],
  recallsText: [
    'A recall stands until it is lifted, even if its skill is deleted. Until then, no skill can publish the same files.',
    '召回在撤销前一直有效，即使技能已被删除。在此期间，任何技能都不能发布相同的文件。',
  ],
  noRecalls: ['Nothing is recalled.', '没有被召回的版本。'],
  skillGone: ['Skill deleted', '技能已删除'],
  machinesBehind: [
    '1 machine still has it | {count} machines still have it',
    '仍有 {count} 台设备持有',
  ],
  noneBehind: ['No machine reports it', '没有设备上报持有'],
  yetToAct: ['Where {name} v{version} is still installed', '仍安装有 {name} v{version} 的位置'],
  liftShort: ['Lift…', '撤销…'],
  recalled: ['Recalled', '已召回'],
  recall: ['Recall v{version}…', '召回 v{version}…'],
  recallTitle: ['Recall {name} v{version}?', '召回 {name} v{version}？'],
  confirmRecall: ['Recall', '召回'],
  recallText: [
    'It stops being served at once. On each machine, the next “skilldesk update” or “sync” replaces or quarantines it.',
    '它将立即停止提供。各设备下次运行“skilldesk update”或“sync”时，会将其替换或隔离。',
  ],
  fallsBack: ['v{version} is published in its place.', '将改为发布 v{version}。'],
  fallsAway: ['The skill becomes unpublished.', '该技能将变为未发布。'],
  cannotRecall: [
    'Copies that other clients installed, such as the skills CLI, Claude Code or Codex, cannot be recalled. Tell their users yourself.',
    '由其他客户端（如 skills CLI、Claude Code、Codex）安装的副本无法召回。请自行通知其用户。',
  ],
  reason: ['Reason', '原因'],
  reasonHint: ['Shown to everyone who has it.', '所有持有此版本的人都会看到。'],
  lift: ['Lift the recall of v{version}…', '撤销对 v{version} 的召回…'],
  liftTitle: ['Lift the recall of {name} v{version}?', '撤销对 {name} v{version} 的召回？'],
  confirmLift: ['Lift the recall', '撤销召回'],
  liftText: [
    'It can then be published again. This does not publish it.',
    '之后可以再次发布它。此操作本身不会发布。',
  ],
});
