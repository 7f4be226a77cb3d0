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
  notFilled: ['Fill in this field.', '请填写此项。'],
  notChosen: ['Make a choice here.', '请在此处做出选择。'],
  notNumber: ['Enter a number.', '请输入数字。'],
  notWhole: ['Enter a whole number.', '请输入整数。'],
  notUrl: [
    'Enter a whole address, such as https://example.com.',
    '请输入完整的地址，例如 https://example.com。',
  ],
  tooShort: ['Use at least {limit} characters.', '请至少输入 {limit} 个字符。'],
  tooLong: ['Use at most {limit} characters.', '最多只能输入 {limit} 个字符。'],
  tooSmall: ['Enter {limit} or more.', '请输入不小于 {limit} 的数。'],
  tooLarge: ['Enter {limit} or less.', '请输入不大于 {limit} 的数。'],
  wrongForm: ['This is not in the form that the field takes.', '此项的格式不正确。'],
});
