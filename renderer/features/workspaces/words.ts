import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('workspaces', {
  title: ['Workspaces', '工作区'],
  empty: ['There are no workspaces yet', '还没有工作区'],
  emptyText: ['A workspace is a group of people who work together.', '工作区是一组共同工作的人。'],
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
});
