import { CLIENT_PATH } from '#shared/app/defaults.ts';
import type { Shell } from '../keys/shell.ts';

/** Installs the client that this registry hands out, and signs it in. `origin` is a parsed URL's. */
export function setupCommand(shell: Shell, origin: string): string {
  const quoted = (text: string) =>
    /^[\w:/.-]+$/.test(text) ? text : `'${text.replaceAll("'", '%27')}'`;
  // npm 12 installs from an address only when told that it may.
  const [install, login] = [
    `install --global --allow-remote=root ${quoted(origin + CLIENT_PATH)}`,
    `login ${quoted(origin)}`,
  ];
  // Windows PowerShell has no &&, and by default refuses the .ps1 twins of these two programs.
  return shell === 'bash'
    ? `npm ${install} && skilldesk ${login}`
    : `npm.cmd ${install}; if ($?) { skilldesk.cmd ${login} }`;
}
