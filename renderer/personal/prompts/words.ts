import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('prompts', {
  title: ['Prompts', '提示词'],
  caption: ['Text to reuse, with blanks to fill in', '可反复使用的文本，带有待填写的空位'],
  add: ['New prompt', '新建提示词'],
  addFirst: ['Write the first prompt', '编写第一个提示词'],
  empty: ['No prompts yet', '还没有提示词'],
  emptyText: [
    'A prompt here is listed in the catalog. Whoever makes a copy of their own can fill it in, and gets it in their agent.',
    '这里的提示词会列在目录中。创建自己的副本之后，即可填写使用，也能在智能体中调用。',
  ],
  removeText: [
    'It leaves the catalog for good. People’s own copies stay.',
    '它将从目录中永久移除。各人的副本会保留。',
  ],
  filled: ['The prompt', '提示词内容'],
  missing: ['Not filled in yet: {names}', '尚未填写：{names}'],
  copyToUse: ['Copy it to use it', '复制后即可使用'],
  copyToUseText: [
    'With a copy of your own you can read it, fill it in, change it, and call it from your agent.',
    '有了自己的副本，就可以阅读、填写、修改它，也可以在智能体中调用。',
  ],
});
