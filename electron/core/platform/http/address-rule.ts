import ipaddr from 'ipaddr.js';
import { parseHost } from '#shared/platform/settings/routes.ts';
import { portOf } from './port-of.ts';

export interface AddressRule {
  /** The hosts that an admin has allowed, each with or without a port. */
  allowed: string[];
  /** The networks that this computer is on, as CIDR. Their addresses may look public. */
  localNetworks: string[];
}

/** Says which of the addresses that a URL's host resolved to may be reached for a member. */
export function permittedAddresses(url: URL, resolved: string[], rule: AddressRule): string[] {
  if (isAllowedByName(url, rule)) return resolved;

  const allowed = allowedAt(portOf(url), rule);
  return resolved.filter((text) => {
    const address = unwrap(text);
    const asHost = address.kind() === 'ipv6' ? `[${address.toString()}]` : address.toString();
    return allowed.includes(asHost) || isPublic(address, rule.localNetworks);
  });
}

/** Whether an admin has allowed the host itself, wherever its name leads. */
export function isAllowedByName(url: URL, rule: AddressRule): boolean {
  return allowedAt(portOf(url), rule).includes(url.hostname);
}

function allowedAt(port: number, { allowed }: AddressRule): string[] {
  return allowed
    .flatMap((entry) => parseHost(entry) ?? [])
    .filter((entry) => (entry.port ?? port) === port)
    .map(({ hostname }) => hostname);
}

/** An IPv4 address inside an IPv6 one, mapped or by NAT64, is judged as itself. */
function unwrap(text: string) {
  const address = ipaddr.process(text);
  const isTranslated =
    address.range() === 'rfc6052' && address.match(ipaddr.parse('64:ff9b::'), 96);
  return isTranslated ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

function isPublic(address: ipaddr.IPv4 | ipaddr.IPv6, localNetworks: string[]): boolean {
  const isWithin = (cidr: string) => {
    const [network, bits] = ipaddr.parseCIDR(cidr);
    return network.kind() === address.kind() && address.match(network, bits);
  };
  const isAssigned = address.kind() === 'ipv4' || isWithin('2000::/3');
  return address.range() === 'unicast' && isAssigned && !localNetworks.some(isWithin);
}
