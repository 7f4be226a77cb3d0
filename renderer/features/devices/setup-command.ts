import { CLIENT_PATH } from '#shared/app/defaults.ts';
import { quotedAddress, type Shell } from '../keys/shell.ts';

/** Installs the client that this registry hands out, and signs it in. `origin` is a parsed URL's. */
export function setupCommand(shell: Shell, origin: string): string {
  // npm 12 installs from an address only when told that it may.
  const [install, login] = [
    `install --global --allow-remote=root ${quotedAddress(origin + CLIENT_PATH)}`,
    `login ${quotedAddress(origin)}`,
  ];
  // Windows PowerShell has no &&, and by default refuses the .ps1 twins of these two programs.
  return shell === 'bash'
    ? `npm ${install} && skilldesk ${login}`
    : `npm.cmd ${install}; if ($?) { skilldesk.cmd ${login} }`;
}
