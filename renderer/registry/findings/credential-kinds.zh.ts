/** The Chinese for the words in a credential's kind, such as "AWS access key". Longer ones come first. */
const WORDS = Object.entries({
  'Alibaba Cloud ': '阿里云',
  'Tencent Cloud ': '腾讯云',
  'access key': '访问密钥',
  'publish key': '发布密钥',
  'secret id': '密钥 ID',
  key: '密钥',
  token: '令牌',
  webhook: 'Webhook',
});

export function kindInChinese(kind: string): string {
  return WORDS.reduce((text, [english, chinese]) => text.replace(english, chinese), kind);
}
