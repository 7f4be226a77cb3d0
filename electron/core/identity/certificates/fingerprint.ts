import { createHash, type KeyObject } from 'node:crypto';

export function fingerprintOfKey(publicKey: KeyObject): string {
  const bytes = publicKey.export({ type: 'spki', format: 'der' });
  return createHash('sha256').update(bytes).digest('base64').replace('=', '');
}
