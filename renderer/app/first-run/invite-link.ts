import { isWebAddress } from '#shared/platform/desktop-bridge.ts';
import { helpPageOf } from '#shared/platform/fingerprint.ts';

const INVITE = /https?:\/\/[^\s<>"'()#]+#\/join\?code=[\w-]+(&fingerprint=[a-z\d]+)?/i;
const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** Finds an invite's link in pasted text, which is often the whole message that it came in. */
export function findInvite(text: string) {
  const [url, fingerprint] = INVITE.exec(text) ?? [];
  if (!isWebAddress(url)) return undefined;
  const { host, hostname, origin, pathname } = new URL(url);
  return {
    url,
    host,
    /** The team's own address, without the invite's code. */
    home: origin + pathname,
    /** It was made while sharing was off, so it leads to the computer that opens it. */
    isLocal: LOOPBACK.test(hostname),
    /** For a registry that made its own certificate, which a browser will warn about. */
    helpPage: fingerprint && helpPageOf(url),
  };
}
