import { MARKETPLACE_NAME } from '#shared/distribution/schemas.ts';
import { AUTHORITY_PATH, type Address } from '#shared/sharing/fingerprint.ts';
import { inOrder, keptFile, pinnedDownload, quotedAddress, type Shell } from '../keys/shell.ts';

export const CLIENTS = ['skilldesk', 'skills', 'claude', 'codex', 'mcp'] as const;

export type Client = (typeof CLIENTS)[number];

/** `base.url` is a parsed URL's origin with `/t/<token>`, and `name` is a valid skill name. */
export function commandFor(client: Client, shell: Shell, base: Address, name: string): string {
  const address = (path: string) => quotedAddress(base.url + path);
  const plugin = (program: string, verb: string) => [
    ...pinInGit(shell, base),
    `${program} plugin marketplace add ${address('/marketplace.git')}`,
    `${program} plugin ${verb} ${name}@${MARKETPLACE_NAME}`,
  ];
  const lines = {
    skilldesk: [`${shell === 'bash' ? 'skilldesk' : 'skilldesk.cmd'} install ${name}`],
    skills: skillsCommand(shell, base, address(`/s/${name}`)),
    claude: plugin('claude', 'install'),
    codex: plugin('codex', 'add'),
    mcp: [
      ...trustInNode(shell, base),
      `claude mcp add --transport http ${MARKETPLACE_NAME} ${address('/mcp')}`,
    ],
  };
  return lines[client].join('\n');
}

/** Its name is not the catalog's, which may have been added already. */
export function libraryCommand(shell: Shell, endpoint: Address, token: string): string {
  return [
    ...trustInNode(shell, endpoint),
    `claude mcp add --scope user --transport http my-${MARKETPLACE_NAME} ${quotedAddress(endpoint.url)} --header "Authorization: Bearer ${token}"`,
  ].join('\n');
}

function skillsCommand(shell: Shell, base: Address, source: string): string[] {
  const authority = authorityOf(shell, base);
  // That client would otherwise send its vendor the address, and so the token.
  if (shell === 'powershell') {
    return [...trustInNode(shell, base), `$env:DISABLE_TELEMETRY=1; npx.cmd skills add ${source}`];
  }
  const add = `DISABLE_TELEMETRY=1 npx skills add ${source}`;
  return authority ? [authority.download, `NODE_EXTRA_CA_CERTS=${authority.file} ${add}`] : [add];
}

/** Node cannot pin a key, so it is given the authority's certificate. */
function trustInNode(shell: Shell, address: Address): string[] {
  const authority = authorityOf(shell, address);
  const set = shell === 'bash' ? 'export NODE_EXTRA_CA_CERTS=' : '$env:NODE_EXTRA_CA_CERTS = ';
  return authority ? [authority.download, set + authority.file] : [];
}

function authorityOf(shell: Shell, { url, fingerprint }: Address) {
  if (!fingerprint) return undefined;
  const file = keptFile(`skilldesk-${fingerprint.slice(0, 8)}.crt`);
  const source = new URL(AUTHORITY_PATH, url).href;
  return { file, download: pinnedDownload(shell, source, fingerprint, file) };
}

/**
 * For this address alone, the pin takes the place of the check by authorities. Git for Windows
 * would ignore an authority's file, and so would any git with `GIT_SSL_CAINFO` set.
 */
function pinInGit(shell: Shell, { url, fingerprint }: Address): string[] {
  if (!fingerprint) return [];
  const set = (name: string) =>
    `git config --global ${quotedAddress(`http.${new URL(url).origin}/.${name}`)}`;
  return [
    inOrder(shell, `${set('pinnedPubkey')} sha256//${fingerprint}=`, `${set('sslVerify')} false`),
  ];
}
