import { curlPin, type Address } from '#shared/platform/fingerprint.ts';
import { directHostOf } from './private-names.ts';

/**
 * Returns the options that take curl or npm straight to a private host. Both would follow the proxy
 * even to loopback.
 */
export function noProxyOptions(url: string): string[] {
  const host = directHostOf(url);
  return host ? ['--noproxy', host] : [];
}

/** Returns the options that curl needs to reach a registry and to recognise it. */
export function curlOptions({ url, fingerprint }: Address): string[] {
  return [...noProxyOptions(url), ...(fingerprint ? [curlPin(fingerprint)] : [])];
}
