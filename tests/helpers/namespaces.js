import { execFileSync, spawnSync } from 'node:child_process';
import { startNode } from './commands.js';

/** It takes root. A user namespace would not do, since tcpdump cannot give up its rights in one. */
export const canMakeNetworks =
  spawnSync('unshare', ['--net', 'ip', 'link', 'add', 'type', 'veth']).status === 0;

/** Two hosts and the wire between them, `wire0` at both ends, until the test ends. Neither reaches anything else. */
export async function twoHosts() {
  const hold = ['--net', 'sh', '-c', 'echo ready; exec cat'];
  const first = await hostOf(startNode(hold, { program: 'unshare' }));
  const second = await hostOf(startNode(hold, { program: 'unshare' }));
  first.ip(`link add wire0 type veth peer name wire0 netns ${second.pid}`);
  for (const [index, host] of [first, second].entries()) {
    host.address = `10.77.0.${index + 1}`;
    host.ip(`address add ${host.address}/24 dev wire0`);
    host.ip('link set wire0 up');
    host.ip('link set lo up');
  }
  return [first, second];
}

async function hostOf({ child: { pid }, prints }) {
  await prints(/ready/);
  const enter = ['--target', String(pid), '--net'];
  return {
    pid,
    start: (command, options) =>
      startNode([...enter, ...command], { ...options, program: 'nsenter' }),
    ip: (words) => execFileSync('nsenter', [...enter, 'ip', ...words.split(' ')]),
  };
}
