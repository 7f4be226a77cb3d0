import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('workspaces', {
  title: ['Workspaces', '工作区'],
  empty: ['There are no workspaces yet', '还没有工作区'],
  emptyText: [
    'The people in a workspace share a library of prompts, private skills and MCP servers.',
    '同一工作区的人共用一个库，其中可以存放提示词、私有技能和 MCP 服务器。',
  ],
  new: ['New workspace', '新建工作区'],
  name: ['Name', '名称'],
  members: ['Members', '成员'],
  nobody: ['Nobody yet', '还没有成员'],
  actions: ['Actions', '操作'],
  actionsFor: ['Actions for {name}', '{name} 的操作'],
  edit: ['Edit…', '编辑…'],
  editTitle: ['Edit {name}', '编辑 {name}'],
  save: ['Save', '保存'],
  remove: ['Delete…', '删除…'],
  removeTitle: ['Delete the workspace {name}?', '删除工作区 {name}？'],
  removeText: ['Its members keep their accounts.', '成员的账号不受影响。'],
  confirmRemove: ['Delete', '删除'],
  removeTakes: ['Its library goes with it, for good: {items}.', '它的库会一并永久删除：{items}。'],
  leave: ['Leave…', '退出…'],
  leaveTitle: ['Leave {name}?', '退出 {name}？'],
  confirmLeave: ['Leave', '退出'],
  leaveText: [
    'You lose its library at once. What you shared stays there, with any credentials in it. Only an admin can add you again.',
    '你会立即失去对它的库的访问。你共享的内容（包括其中的凭据）会留在那里。只有管理员可以重新添加你。',
  ],
});
