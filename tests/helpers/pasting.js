import { mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { findPrograms } from '../../build/launcher/shell.js';
import { startNode } from './commands.js';
import { newMachine } from './machine.js';

/** Those that this machine has. PowerShell is optional. */
export const SHELLS = [
  'bash',
  ...findPrograms('pwsh')
    .slice(0, 1)
    .map(() => 'powershell'),
];

/**
 * A teammate's machine with no client yet, into whose shell the app's commands are pasted.
 * Unless it is a `host` in a network of the test's own, npm is kept offline.
 */
export function newPastingMachine(host, variables) {
  const start =
    host?.start ?? (([program, ...args], options) => startNode(args, { ...options, program }));
  const machine = newMachine(variables);
  const bin = join(machine.home, 'npm/bin');
  mkdirSync(bin, { recursive: true });
  // The names that these programs have on Windows.
  for (const name of ['curl.exe', 'npm.cmd', 'npx.cmd']) {
    symlinkSync(findPrograms(name.slice(0, -4))[0], join(bin, name));
  }
  symlinkSync('skilldesk', join(bin, 'skilldesk.cmd'));
  const env = {
    ...machine.env,
    PATH: `${bin}:${process.env.PATH}`,
    npm_config_prefix: join(machine.home, 'npm'),
    npm_config_cache: join(machine.home, 'npm-cache'),
    npm_config_offline: String(!host),
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    POWERSHELL_TELEMETRY_OPTOUT: '1',
    POWERSHELL_UPDATECHECK: 'Off',
  };
  const paste = (text, shell = 'bash') =>
    start(shell === 'bash' ? ['sh', '-c', text] : ['pwsh', '-NoProfile', '-Command', text], {
      cwd: machine.folder,
      env,
    });
  return { ...machine, bin, paste };
}
