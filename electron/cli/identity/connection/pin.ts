import type { TLSSocket } from 'node:tls';
import { fingerprintOfKey } from '#core/identity/certificates/fingerprint.ts';

export const PIN_MISMATCH = 'PIN_MISMATCH';

/**
 * The time limit is generous, since a registry that has taken the connection is awake, and may be
 * busy.
 */
const HANDSHAKE_MS = 30_000;

/**
 * Resolves to the socket once its server has proved that it holds the key with this fingerprint.
 * Until then no request has the socket, so nothing can be sent. The key alone is the registry's
 * identity: names and dates do not count, so neither a new address nor a wrong clock gets in the way.
 */
export function verifyPin(socket: TLSSocket, fingerprint: string, signal?: AbortSignal) {
  return new Promise<TLSSocket>((resolve, reject) => {
    const fail = (code: string) => socket.destroy(Object.assign(new Error(code), { code }));
    const giveUp = () => fail('ETIMEDOUT');
    const wait = () => socket.setTimeout(HANDSHAKE_MS);
    if (socket.connecting) socket.once('connect', wait);
    else wait();
    socket.once('timeout', giveUp).once('error', reject);
    signal?.addEventListener('abort', giveUp);
    if (signal?.aborted) giveUp();

    socket.once('secureConnect', () => {
      socket.off('timeout', giveUp);
      signal?.removeEventListener('abort', giveUp);
      const key = socket.getPeerX509Certificate()?.publicKey;
      if (key && fingerprintOfKey(key) === fingerprint) resolve(socket);
      else fail(PIN_MISMATCH);
    });
  });
}
