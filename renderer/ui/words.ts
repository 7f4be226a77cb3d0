import { defineWords } from './translate.ts';

export const t = defineWords('ui', {
  cancel: ['Cancel', '取消'],
  chooseFile: ['Choose a file…', '选择文件…'],
  close: ['Close', '关闭'],
  copy: ['Copy', '复制'],
  copied: ['Copied', '已复制'],
  loading: ['Loading…', '加载中…'],
  resize: ['Resize the panes', '调整窗格大小'],
  justNow: ['just now', '刚刚'],
  image: ['Image', '图片'],
  notifications: ['Notifications', '通知'],
  original: ['Before', '修改前'],
  modified: ['After', '修改后'],
});
