/** Why a request got no further than the proxy, and what to do. Every kind of request says the same. */
export const PROXY_PROBLEMS = {
  proxy_invalid: [
    'The proxy that {source} names cannot be used.',
    'Name an http or https proxy, such as http://proxy.example.com:3128. SOCKS is not supported.',
  ],
  proxy_unreachable: [
    'The proxy {proxy} cannot be reached.',
    'Check HTTPS_PROXY and HTTP_PROXY, or the system’s proxy settings.',
  ],
  proxy_login: [
    'The proxy {proxy} wants a name and password, and has not been given ones that it accepts.',
    'Set HTTPS_PROXY and HTTP_PROXY to http://NAME:PASSWORD@HOST:PORT.',
  ],
  proxy_refused: [
    'The proxy {proxy} refuses to connect to {host} ({status}).',
    'Ask whoever runs it to allow that host and port, or add the host to NO_PROXY if it needs no proxy.',
  ],
  proxy_no_route: [
    'The proxy {proxy} cannot reach {host} ({status}).',
    'Check the address, or add the host to NO_PROXY if it needs no proxy.',
  ],
} as const;

export type ProxyCode = keyof typeof PROXY_PROBLEMS;

/** The proxy's problems as entries of an error table. */
export const PROXY_ERRORS = Object.fromEntries(
  Object.entries(PROXY_PROBLEMS).map(([code, parts]) => [code, [502, parts.join(' ')]]),
) as Record<ProxyCode, [status: 502, message: string]>;
