import ipaddr from 'ipaddr.js';

/** Domains that the public name system does not hand out. */
export const PRIVATE_DOMAINS = [
  'local',
  'localhost',
  'localdomain',
  'internal',
  'home.arpa',
  'lan',
  'home',
  'corp',
  'test',
];

/** Ranges that are not routed on the internet. 100.64.0.0/10 is what mesh VPNs use. */
export const PRIVATE_RANGES = [
  '10.0.0.0/8',
  '172.16.0.0/12',
  '192.168.0.0/16',
  '100.64.0.0/10',
  '169.254.0.0/16',
  '127.0.0.0/8',
];

/** Whether a host name or IPv4 address can never be that of a public site. */
export function isPrivate(host: string): boolean {
  return ipaddr.IPv4.isValidFourPartDecimal(host)
    ? PRIVATE_RANGES.some((range) => ipaddr.parse(host).match(ipaddr.parseCIDR(range)))
    : PRIVATE_DOMAINS.some((domain) => `.${host}`.endsWith(`.${domain}`));
}

/**
 * Returns the host of this address, if a company's proxy is to be left out on the way to it. A name
 * without a dot is found only inside the network. The result needs no quotes in a shell.
 */
export function directHostOf(url: string): string | undefined {
  const { hostname } = new URL(url);
  const isInside = isPrivate(hostname) || !hostname.includes('.');
  return isInside && /^[\w.-]+$/.test(hostname) ? hostname : undefined;
}
