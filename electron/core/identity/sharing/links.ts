import type { Address } from '#shared/platform/fingerprint.ts';

/** Returns where an invite or a password link leads. What follows the `#` is never sent to a server. */
export function joinLink({ url, fingerprint }: Address, code: string): string {
  return `${url}/#/join?code=${code}${fingerprint ? `&fingerprint=${fingerprint}` : ''}`;
}
