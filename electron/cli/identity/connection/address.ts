import { Option } from 'commander';
import { FINGERPRINT } from '#shared/platform/fingerprint.ts';
import { Failure } from '../../platform/failure.ts';

/** The hosts of the local listener, which is the only one that speaks plain http by default. */
const THIS_MACHINE = /^(?:localhost|127\.0\.0\.1)(?:[:/]|$)/i;

export const fingerprintOption = () =>
  new Option(
    '--fingerprint <letters>',
    'what the registry must prove to be, from an invite or Settings (default: $AGENT_SKILLS_FINGERPRINT)',
  );

/** The origin of an address as it is typed or pasted: with no scheme, or with a page's path after it. */
export function serverOf(typed: string, isPinned = false): string {
  const text = typed.trim();
  const scheme = THIS_MACHINE.test(text) && !isPinned ? 'http' : 'https';
  const address = /^[a-z]+:\/\//i.test(text) ? text : `${scheme}://${text}`;
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.protocol === 'http:' || url?.protocol === 'https:') return url.origin;
  throw new Failure(
    'usage',
    'server_invalid',
    `"${typed}" is not an address such as https://desk.local:7456.`,
  );
}

/** The fingerprint that the user gave with an address: by flag, in a pasted invite, or in the environment. */
export function givenFingerprint(typed = '', flag?: string): string | undefined {
  const inLink = /#.*[?&]fingerprint=([^&]*)/.exec(typed)?.[1];
  const fromEnvironment = process.env.AGENT_SKILLS_FINGERPRINT;
  if (flag !== undefined) return checkedFingerprint(flag, '--fingerprint');
  if (inLink !== undefined) return checkedFingerprint(inLink, 'The link');
  return fromEnvironment
    ? checkedFingerprint(fromEnvironment, 'AGENT_SKILLS_FINGERPRINT')
    : undefined;
}

/** Accepts a fingerprint that was copied from a curl command too. */
export function checkedFingerprint(typed: string, source: string): string {
  const fingerprint = typed.trim().replace(/^sha256\/\/|=$/g, '');
  if (FINGERPRINT.test(fingerprint)) return fingerprint;
  throw new Failure(
    'usage',
    'fingerprint_invalid',
    `${source} holds no fingerprint, which is 43 letters and digits. Copy it from an invite, or from the line under Settings › My access.`,
  );
}
