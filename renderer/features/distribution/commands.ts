import { MARKETPLACE_NAME } from '#shared/distribution/schemas.ts';
import { quotedAddress, type Shell } from '../keys/shell.ts';

export const CLIENTS = ['skilldesk', 'skills', 'claude', 'codex', 'mcp'] as const;

export type Client = (typeof CLIENTS)[number];

/** `base` is a parsed URL's origin with `/t/<token>`, and `name` is a valid skill name. */
export function commandFor(client: Client, shell: Shell, base: string, name: string): string {
  const address = (path: string) => quotedAddress(base + path);
  const plugin = (program: string, verb: string) =>
    `${program} plugin marketplace add ${address('/marketplace.git')}\n${program} plugin ${verb} ${name}@${MARKETPLACE_NAME}`;
  // That client would otherwise send its vendor the address, and so the token.
  const npx = shell === 'bash' ? 'DISABLE_TELEMETRY=1 npx' : '$env:DISABLE_TELEMETRY=1; npx.cmd';
  return {
    skilldesk: `${shell === 'bash' ? 'skilldesk' : 'skilldesk.cmd'} install ${name}`,
    skills: `${npx} skills add ${address(`/s/${name}`)}`,
    claude: plugin('claude', 'install'),
    codex: plugin('codex', 'add'),
    mcp: `claude mcp add --transport http ${MARKETPLACE_NAME} ${address('/mcp')}`,
  }[client];
}

/** The same in both shells. Its name is not the catalog's, which may have been added already. */
export function libraryCommand(address: string, token: string): string {
  return `claude mcp add --scope user --transport http my-${MARKETPLACE_NAME} ${quotedAddress(address)} --header "Authorization: Bearer ${token}"`;
}
