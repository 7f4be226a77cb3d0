import type { ERRORS } from '#shared/platform/errors.ts';
import { CHINESE_STORAGE_ERRORS } from '#shared/platform/errors/storage.zh.ts';
import { CHINESE_PROXY_ERRORS } from './proxy-errors.zh.ts';

export const CHINESE_ERRORS: Record<keyof typeof ERRORS, string> = {
  invalid_request: '请求无效。{problems}',
  body_too_large: '请求内容超过了此接口的大小上限。',
  route_not_found: '没有 {method} {path} 这个接口。/openapi.json 列出了全部接口。',
  host_not_allowed:
    '本服务不接受主机名“{host}”。请改用它的 IP 地址，或请所有者在“共享”中填写此名称。',
  origin_not_allowed: '不接受来自 {origin} 页面的请求。请直接打开 Skilldesk 自己的地址。',
  busy: 'Skilldesk 正忙，请稍后再试。',
  deadline_exceeded: '操作超过 {seconds} 秒，已被中止。请减少一次处理的内容后重试。',
  internal_error: 'Skilldesk 内部出错，详情见日志。',
  too_many_attempts: '尝试次数过多，请 {minutes} 分钟后再试。',
  file_not_found: '这里没有文件“{path}”。',
  webhook_not_found: '没有这个 Webhook，它可能已被删除。',
  job_not_found: '没有这个作业。已结束的作业保留 30 天。',
  blob_not_found: '没有 SHA-256 为 {sha256} 的内容。请先上传。',
  upload_too_slow: '{seconds} 秒内收到的内容不足 {size} KB，上传已中止。请检查网络连接后重试。',
  answers_unread: '发给此账号的较早的响应尚未被读取。请稍后重试。',
  upload_malformed: '请以 multipart/form-data 的 file 字段上传 zip，例如：curl -F file=@skills.zip',
  export_too_large: '这些技能共 {size} MB，超过单个 zip {limit} MB 的上限。请分批导出。',
  secret_unreadable: '无法读取已保存的机密，因为密钥文件与保存时的不同。请重新输入。',
  secret_needed: '地址已改变，需要重新输入签名密钥。留空表示不使用。',
  job_not_retryable: '只有失败、等待中或已取消的作业可以重新运行。',
  job_not_cancellable: '此作业已结束，或是 Skilldesk 自动重复的作业。',
  edit_conflict: '你打开 {name} 之后，有人修改了它。请重新读取后再保存。',
  ...CHINESE_STORAGE_ERRORS,
  ...CHINESE_PROXY_ERRORS,
};
