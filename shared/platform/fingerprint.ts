/**
 * A registry's fingerprint is the SHA-256 of its public key in base64, without the closing `=`.
 * Keys are chosen so that it has only letters and digits, and reads the same in a link, a shell
 * and curl's `--pinnedpubkey`.
 */
export const FINGERPRINT = /^[A-Za-z\d]{43}$/;

/** Where a registry is. It has a fingerprint if its certificate is of Skilldesk's own making. */
export interface Address {
  url: string;
  fingerprint?: string;
}

/** Where the authority's certificate is handed out, over https and plain http alike. */
export const AUTHORITY_PATH = '/skilldesk.crt';

/** The page that explains a browser's warning, which is what plain http serves on the same port. */
export function helpPageOf(url: string): string {
  const { hostname, port } = new URL(url);
  return `http://${hostname}:${port || 443}`;
}

/** `-k` turns off the check by authorities. The pin takes its place, and curl enforces it regardless. */
export function curlPin(fingerprint: string): string {
  return `-k --pinnedpubkey sha256//${fingerprint}=`;
}
