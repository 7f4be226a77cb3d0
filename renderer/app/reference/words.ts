import { defineWords } from '#renderer/ui/translate.ts';

export const t = defineWords('reference', {
  title: ['API reference', 'API 参考'],
  intro: [
    'Made from /openapi.json. A credential goes in the header “Authorization: Bearer …”. Times are epoch milliseconds. A star marks what must be given.',
    '根据 /openapi.json 生成。凭据放在请求头“Authorization: Bearer …”中。时间均为毫秒时间戳。星号表示必填。',
  ],
  key: ['Publish key', '发布密钥'],
  keyHint: [
    'Paste one to try the push routes. It is kept only while this page is open.',
    '粘贴后即可调试推送接口。它只在此页面打开期间保留。',
  ],
  print: ['Print', '打印'],
  savePdf: ['Save as PDF', '另存为 PDF'],
  'section.errors': ['Errors', '错误'],
  'access.public': ['Anyone', '任何人'],
  'access.key': ['Publish key', '发布密钥'],
  'access.account': ['Any account', '任意账号'],
  'access.admin': ['Admin', '管理员'],
  'access.owner': ['Owner', '所有者'],
  parameters: ['Parameters', '参数'],
  body: ['Body', '请求体'],
  answer: ['Answer', '响应'],
  download: ['bytes', '字节流'],
  errors: [
    'A failure holds error.code, error.message and sometimes error.details and error.fields.',
    '失败时返回 error.code、error.message，有时还有 error.details 和 error.fields。',
  ],
  try: ['Try it', '调试'],
  send: ['Send', '发送'],
  needsKey: ['Paste a publish key at the top of the page first.', '请先在页面顶部粘贴发布密钥。'],
  isReal: ['This sends a real request.', '这会发出真实的请求。'],
  'access.install': ['Install token, in the path', '安装令牌（路径中）'],
  'access.installer': ['Install token', '安装令牌'],
});
