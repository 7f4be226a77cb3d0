import { BlockList, isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { hostOf } from './host-of.ts';
import { portOf } from './port-of.ts';
import { ProxyError } from './proxy-error.ts';

export interface ProxyServer {
  /** The address has no user name or password, so it may be shown. */
  url: URL;
  /** The headers carry the user name and password. */
  headers: Record<string, string>;
}

/** A proxy's address as it was typed, and the setting that holds it. */
export interface ProxySetting {
  address: string;
  source: string;
}

export type Environment = Record<string, string | undefined>;

/** The lower-case variable wins, as it does in curl. */
function variable(env: Environment, name: string): ProxySetting | undefined {
  return [name, name.toUpperCase()]
    .map((source) => ({ source, address: env[source]?.trim() ?? '' }))
    .find(({ address }) => address);
}

export function settingFromEnvironment(url: URL, env: Environment): ProxySetting | undefined {
  return variable(env, url.protocol === 'https:' ? 'https_proxy' : 'http_proxy');
}

/**
 * Parses a proxy's address. A bare `host:port` is accepted, and so is a password that is not
 * percent-encoded.
 */
export function parseProxy({ address, source }: ProxySetting): ProxyServer {
  const [, scheme = 'http://', login, rest = ''] =
    /^(\w+:\/\/)?(?:(.*)@)?(.*)$/s.exec(address) ?? [];
  const url = URL.canParse(scheme + rest) ? new URL(scheme + rest) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) throw new ProxyError('proxy_invalid', { source });
  if (!login) return { url, headers: {} };
  const basic = Buffer.from(unescape(login.includes(':') ? login : `${login}:`)).toString('base64');
  return { url, headers: { 'proxy-authorization': `Basic ${basic}` } };
}

/** Whether NO_PROXY names the host: by itself, by a domain above it, or by a range of addresses. */
export function isExempt(url: URL, env: Environment): boolean {
  const host = hostOf(url).replace(/\.$/, '');
  const entries =
    variable(env, 'no_proxy')
      ?.address.toLowerCase()
      .split(/[\s,;]+/) ?? [];
  return entries.some((entry) => {
    if (entry === '*') return true;
    const [, name = entry, port] = /^(\[.*\]|[^:]*):(\d+)$/.exec(entry) ?? [];
    if (port && Number(port) !== portOf(url)) return false;
    if (isIP(host)) return isInRange(host, name.replace(/[[\]]/g, ''));
    const domain = name.replace(/^\*?\.|\.$/g, '');
    return host === domain || host.endsWith(`.${domain}`);
  });
}

/** `range` is an address, or a network in CIDR notation. Anything else holds no address. */
export function isInRange(address: string, range: string): boolean {
  const [network = '', bits] = range.split('/');
  const length = isIP(network) === 6 ? 128 : 32;
  const prefix = bits === undefined ? length : Number(/^\d+$/.exec(bits)?.[0]);
  if (!isIP(network) || !(prefix <= length)) return false;
  const familyOf = (text: string) => (isIP(text) === 6 ? 'ipv6' : 'ipv4');
  const list = new BlockList();
  list.addSubnet(network, prefix, familyOf(network));
  return list.check(address, familyOf(address));
}

/**
 * Returns the variables that another program needs to reach the network. It is not told a proxy's
 * password.
 */
export function networkVariables(env: Environment): Record<string, string> {
  const names = /^(?:(?:https?|no)_proxy|SSL_CERT_(?:FILE|DIR)|NODE_EXTRA_CA_CERTS)$/i;
  const holdsLogin = (name: string, value: string) => /proxy/i.test(name) && value.includes('@');
  return Object.fromEntries(
    Object.entries(env).flatMap(([name, value]) =>
      value && names.test(name) && !holdsLogin(name, value) ? [[name, value]] : [],
    ),
  );
}
