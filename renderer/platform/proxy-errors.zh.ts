import type { ProxyCode } from '#shared/platform/errors/proxy.ts';

export const CHINESE_PROXY_PROBLEMS: Record<ProxyCode, readonly [cause: string, fix: string]> = {
  proxy_invalid: [
    '{source} 指定的代理无法使用。',
    '请指定 http 或 https 代理，例如 http://proxy.example.com:3128。不支持 SOCKS。',
  ],
  proxy_unreachable: [
    '无法连接代理 {proxy}。',
    '请检查 HTTPS_PROXY、HTTP_PROXY 或系统的代理设置。',
  ],
  proxy_login: [
    '代理 {proxy} 要求用户名和密码，但没有收到它接受的用户名和密码。',
    '请把 HTTPS_PROXY 和 HTTP_PROXY 设为 http://用户名:密码@主机:端口。',
  ],
  proxy_refused: [
    '代理 {proxy} 拒绝连接 {host}（{status}）。',
    '请联系代理的管理员放行该主机和端口；如果它不需要代理，请把它加入 NO_PROXY。',
  ],
  proxy_no_route: [
    '代理 {proxy} 无法连接 {host}（{status}）。',
    '请检查地址；如果该主机不需要代理，请把它加入 NO_PROXY。',
  ],
};

export const CHINESE_PROXY_ERRORS = Object.fromEntries(
  Object.entries(CHINESE_PROXY_PROBLEMS).map(([code, parts]) => [code, parts.join('')]),
) as Record<ProxyCode, string>;
