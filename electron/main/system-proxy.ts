import { session } from 'electron';
import type { ProxySetting } from '#core/platform/http/proxy-settings.ts';

/**
 * Returns the proxy of the system's settings or of their PAC script, since an app that was started
 * from an icon has no variables. Chromium answers with a list, such as "PROXY
 * proxy.example.com:3128;DIRECT".
 */
export async function systemProxy(url: URL): Promise<ProxySetting | undefined> {
  // A webhook's path is a secret, which a PAC script need not see.
  const choices = await session.defaultSession.resolveProxy(url.origin);
  const [, kind, host] = /(?:^|;)\s*(?:DIRECT|(PROXY|HTTPS) ([^;\s]+))/.exec(choices) ?? [];
  if (!host) return undefined;
  return { address: `${kind === 'HTTPS' ? 'https' : 'http'}://${host}`, source: 'the system' };
}
