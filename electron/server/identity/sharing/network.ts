import { lookup, Resolver } from 'node:dns/promises';
import { hostname, networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Sharing } from '#shared/identity/sharing/routes.ts';

export interface Network {
  /** Lists the interfaces with an IPv4 address, the likeliest to reach teammates first. */
  interfaces(): Sharing['interfaces'];
  /** Finds a name by which other machines can find one of these addresses, if there is one. */
  findName(addresses: string[]): Promise<string | undefined>;
}

const VIRTUAL =
  /^(?:docker|br-|veth|virbr|vmnet|vboxnet|bridge|vEthernet|VMware|VirtualBox|utun|tun|tap|wg)/i;
const LOOKUP_MS = 1500;

/**
 * Lists what this machine calls itself, in full and by multicast DNS, if a certificate can hold
 * that.
 */
export function machineNames(): string[] {
  const machine = hostname().toLowerCase();
  const names = [machine, `${machine.replace(/\..*/, '')}.local`];
  return names.filter((name) => /^[a-z\d-]+(\.[a-z\d-]+)*$/.test(name));
}

export const SYSTEM_NETWORK: Network = {
  interfaces() {
    const found = Object.entries(networkInterfaces()).flatMap(([name, addresses = []]) => {
      const first = addresses.find(({ family }) => family === 'IPv4');
      return first ? { name, address: first.address, isLoopback: first.internal } : [];
    });
    const rank = ({ name, address, isLoopback }: (typeof found)[number]) =>
      isLoopback ? 2 : Number(VIRTUAL.test(name) || address.startsWith('169.254.'));
    return found.sort((a, b) => rank(a) - rank(b));
  },

  async findName(addresses) {
    const machine = hostname().toLowerCase();
    const local = `${machine.replace(/\..*/, '')}.local`;
    const leadsHere = (found: Promise<string[]>) =>
      Promise.race([found, sleep(LOOKUP_MS, [], { ref: false })]).then(
        (all) => all.some((address) => addresses.includes(address)),
        () => false,
      );
    // The name server is asked directly, since this machine's hosts file tells nothing about others'.
    const [inDns, inMulticast] = await Promise.all([
      leadsHere(new Resolver({ timeout: LOOKUP_MS, tries: 1 }).resolve4(machine)),
      leadsHere(
        lookup(local, { family: 4, all: true }).then((all) => all.map(({ address }) => address)),
      ),
    ]);
    if (inDns) return machine;
    return inMulticast ? local : undefined;
  },
};
