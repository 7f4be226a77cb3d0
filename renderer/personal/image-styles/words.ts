import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('image-styles', {
  title: ['Image styles', '图片风格'],
  caption: ['Looks for the Playground’s images', '用于试验场生成图片的风格'],
  add: ['New image style', '新建图片风格'],
  addFirst: ['Add the first style', '添加第一个风格'],
  editTitle: ['Edit {name}', '编辑 {name}'],
  empty: ['No image styles yet', '还没有图片风格'],
  emptyText: [
    'A style gives the Playground’s images one look. Members see its name and example, and the prompt behind it stays with the admins.',
    '风格让试验场生成的图片保持一致。成员可以看到它的名称和示例，背后的提示词只有管理员可见。',
  ],
  removeText: [
    'Its hidden prompt and its example go with it. This cannot be undone.',
    '它的隐藏提示词和示例会一并删除，且无法恢复。',
  ],
  hiddenPrompt: ['Hidden prompt', '隐藏提示词'],
  hiddenHint: ['Only admins can read it.', '只有管理员可以查看。'],
  example: ['Example image', '示例图片'],
  exampleOf: ['An example of {name}', '{name} 的示例'],
  noExample: ['This style has no example image.', '此风格没有示例图片。'],
  fetchedFrom: ['Fetched from {address}', '取自 {address}'],
  'source.keep': ['Keep', '保持不变'],
  'source.upload': ['Upload', '上传'],
  'source.address': ['From an address', '通过地址'],
  'source.none': ['None', '无'],
  file: ['File', '文件'],
  fileHint: [
    'PNG, JPEG, GIF, WebP or AVIF, up to {limit} MB.',
    'PNG、JPEG、GIF、WebP 或 AVIF，最大 {limit} MB。',
  ],
  tooLarge: ['The image is over the limit of {limit} MB.', '图片超过 {limit} MB 的上限。'],
  address: ['Address', '地址'],
  addressHint: ['Skilldesk fetches it once and keeps it.', 'Skilldesk 只获取一次并自行保存。'],
});
