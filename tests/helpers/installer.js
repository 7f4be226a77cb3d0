import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTree } from './disk.js';
import { newMachine } from './machine.js';

export const LOCK = 'agent-skills.lock.json';

/** A machine whose command line has an install token. */
export function installingMachine(url, token) {
  const machine = newMachine({ AGENT_SKILLS_SERVER: url, AGENT_SKILLS_INSTALL_TOKEN: token });
  const skilldesk = (line, options) => machine.run(line.split(' '), options);
  return {
    ...machine,
    skilldesk,
    json: async (line) => JSON.parse((await skilldesk(`${line} --json`)).stdout),
    read: (path = '') => readTree(join(machine.folder, path)),
    lock: () => JSON.parse(readFileSync(join(machine.folder, LOCK), 'utf8')),
  };
}
