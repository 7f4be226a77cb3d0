import type { ServerOptions } from 'node:https';

/** What differs between the local listener and the shared one. */
export interface Listener {
  /** Other machines reach this listener, so the owner's credentials are refused. */
  isShared: boolean;
  /** The host names that the listener answers to, beside this machine's own. */
  names: () => string[];
  /** The origin of a proxy in front of the listener. */
  publicUrl?: string;
  trustedProxies?: string[];
  tls?: Pick<ServerOptions, 'cert' | 'key' | 'SNICallback'>;
}

export const LOCAL_LISTENER: Listener = { isShared: false, names: () => [] };

declare module 'fastify' {
  interface FastifyInstance {
    listener: Listener;
  }
}
