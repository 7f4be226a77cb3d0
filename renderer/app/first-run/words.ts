import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('first-run', {
  title: ['Where are your skills?', '你的技能在哪里？'],
  text: [
    'Skilldesk keeps every version of them, and keeps your agents up to date.',
    'Skilldesk 会保留它们的每个版本，并让你的智能体保持最新。',
  ],
  computer: ['On this computer', '在这台电脑上'],
  computerText: ['Adopt the skills that your agents already have.', '收编你的智能体已有的技能。'],
  found: [
    'Your agents have 1 skill. Look it over, and adopt it. | Your agents have {count} skills. Choose which to adopt.',
    '你的智能体已有 {count} 个技能，请选择要收编哪些。',
  ],
  foundNone: [
    'None in your agents’ folders. Add a project to look in.',
    '智能体的文件夹中没有技能，可添加项目继续查找。',
  ],
  repository: ['In a git repository', '在 git 仓库中'],
  repositoryText: ['Follow it, and review what changes there.', '跟踪它，并审核其中的改动。'],
  folder: ['In a folder or a zip', '在文件夹或 zip 中'],
  folderText: ['Import one skill, or a whole repository.', '导入一个技能，或整个仓库。'],
  team: ['With my team', '在我的团队那里'],
  teamText: ['Paste the invite link that you were sent.', '粘贴你收到的邀请链接。'],
  new: ['Nowhere yet', '还没有'],
  newText: ['Write a new one from a template.', '从模板新写一个。'],
  pushText: ['Will a project or CI push them here?', '要由项目或 CI 推送到这里？'],
  push: ['Make a key under Sources', '在“来源”中创建密钥'],

  yourTeam: ['Your team', '你的团队'],
  openTeam: ['Open {url} in your browser.', '在浏览器中打开 {url}。'],
  anotherTeam: ['A team’s Skilldesk', '团队的 Skilldesk'],
  anotherTeamText: [
    'If you were sent an invite, open it here to keep a link to that team.',
    '如果你收到了邀请，可在这里打开，并保留通往该团队的链接。',
  ],
  forget: ['Forget this link', '移除此链接'],

  joinTitle: ['Join a team', '加入团队'],
  joinText: [
    'Your team’s skills are kept on the team’s own Skilldesk, which you use in your browser. Nothing from this computer is sent there.',
    '团队的技能保存在团队自己的 Skilldesk 上，通过浏览器使用。这台电脑上的内容不会发送过去。',
  ],
  link: ['Invite link', '邀请链接'],
  linkHint: ['An admin makes one under Settings › People.', '管理员可在“设置 › 成员”中生成。'],
  leadsTo: ['It leads to {host}.', '它指向 {host}。'],
  notInvite: [
    'This is not an invite link. One starts with http and holds “#/join?code=”.',
    '这不是邀请链接。邀请链接以 http 开头，并含有“#/join?code=”。',
  ],
  isLocal: [
    'This link works only on the computer that made it. If that is another one, ask its owner to turn on sharing and send a new link.',
    '此链接只在生成它的电脑上有效。如果那是另一台电脑，请让其所有者开启共享并重新发送链接。',
  ],
  open: ['Open in the browser', '在浏览器中打开'],
  openedTitle: ['Go on in your browser', '请在浏览器中继续'],
  opened: [
    'Choose a password at {host}. The page after that gives you the commands that put the team’s skills into your agents.',
    '请在 {host} 设置密码。之后的页面会给出命令，把团队的技能装进你的智能体。',
  ],
  staysYours: [
    'This app stays your own library, and its sidebar now has a link to the team. The team’s skills do not need it to be running.',
    '此应用仍是你自己的资源库，侧边栏中现在有通往团队的链接。使用团队的技能无需运行它。',
  ],
  warns: [
    'Your browser does not know the team’s certificate yet, and may warn about it.',
    '浏览器还不认识团队的证书，可能会发出警告。',
  ],
  checkCertificate: ['See how to check it', '查看如何核对'],
  openAgain: ['Open the invite again', '再次打开邀请'],
});
