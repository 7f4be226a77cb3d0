/** The Chinese for the descriptions of this domain's fields in the API reference, by their English. */
export const CHINESE_DESCRIPTIONS = {
  'Answers mask its path, which is often the secret': '响应中会遮盖其路径，因为路径常常就是密钥',
  'What messages are signed with. Answers mask it.': '用于为消息签名。响应中会遮盖。',
  'What it is about, for people': '供人阅读的任务对象',
  'Jobs of one scope run one at a time': '同一范围的任务逐个运行',
  'Epoch milliseconds': '毫秒时间戳',
  'Made for a `json` webhook that has none, and shown only now':
    '为没有密钥的 `json` Webhook 生成，仅此一次显示',
  'What each member may spend on models in a day': '每位成员每天可在模型上消耗的额度',
  'A review does not call them new': '审核时不会把它们当作新主机',
  'Private hosts that the MCP servers in members’ libraries may reach':
    '成员个人库中的 MCP 服务器可以访问的内网主机',
  'The path of the value, such as add.0. Empty for the whole body.':
    '值的路径，例如 add.0。为空表示整个请求体。',
  'Not UTF-8 text': '不是 UTF-8 文本',
  'A unified diff, for text files of modest size': '统一格式的差异，仅用于不太大的文本文件',
  "A webhook's id gives its deliveries": '传入 Webhook 的 ID 可得到其投递记录',
  'The first of them, with commas': '其中的前几个，以逗号分隔',
  'Some of the replaced data could not be read': '部分被替换的数据无法读取',
};
