import { once } from 'node:events';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import tls from 'node:tls';
import { hostOf } from './host-of.ts';
import { portOf } from './port-of.ts';

const STEP_MS = 10_000;

/** Connects to one of these addresses, without asking for the host's again. */
export function connectDirectly(url: URL, addresses: string[], signal: AbortSignal) {
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_host, _options, answer) => process.nextTick(answer, null, found);
  const socket = connect({ host: hostOf(url), port: portOf(url), lookup, autoSelectFamily: true });
  return whenReady(socket, 'connect', signal);
}

/** Checks the certificate against the URL's host, wherever the socket was connected to. */
export function startTls(
  url: URL,
  socket: Socket,
  secureContext: tls.SecureContext,
  signal: AbortSignal,
) {
  const host = hostOf(url);
  const servername = isIP(host) ? undefined : host;
  const secured = tls.connect({ socket, host, servername, secureContext });
  return whenReady(secured, 'secureConnect', signal);
}

async function whenReady<Kind extends Socket>(socket: Kind, event: string, signal: AbortSignal) {
  const giveUp = () => socket.destroy(Object.assign(new Error('no answer'), { code: 'ETIMEDOUT' }));
  const timer = setTimeout(giveUp, STEP_MS);
  socket.on('error', () => undefined);
  try {
    await once(socket, event, { signal });
    return socket;
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}
