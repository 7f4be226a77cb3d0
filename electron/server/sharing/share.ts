import type { AddressInfo } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import type { Services } from '#core/data-folder/open.ts';
import { AppError, failure } from '#shared/errors/app-error.ts';
import type { SharingSettings } from '#shared/sharing/routes.ts';
import type { Listener } from '../listener.ts';
import type { SharingControl } from './control.ts';
import type { Network } from './network.ts';
import { planListener, type Plan } from './plan.ts';

interface Options {
  network: Network;
  /** `port` is the one asked for, which may be 0. */
  local: { port: number; url: () => string };
  /** From flags. They hold for this run only, until the owner changes the same setting. */
  overrides: Partial<SharingSettings>;
  createApp(listener: Listener): Promise<FastifyInstance>;
}

/** Node is not told when an address changes or a certificate is renewed. */
const POLL_MS = 5000;

/** Keeps the second listener as the settings and the network say that it should be. */
export function share({ sharing: stored }: Services, options: Options): SharingControl {
  const { network, local } = options;
  let { overrides } = options;
  const settings = (): SharingSettings => ({ ...stored.read(), ...overrides });
  const inTurn = pLimit(1);

  let open: { app: FastifyInstance; socket: Plan['socket']; port: number } | undefined;
  let named: { plan?: Plan; name?: string } = {};
  let error: AppError | undefined;
  let isClosed = false;

  async function apply(wanted: SharingSettings) {
    const plan =
      wanted.enabled && !isClosed
        ? planListener(wanted, network.interfaces(), local.port)
        : undefined;
    if (!isDeepStrictEqual(plan?.socket, open?.socket)) {
      await stopListening();
      if (plan) await listen(plan.socket);
    }
    if (!plan || isDeepStrictEqual(plan, named.plan)) return;
    const needsName = !plan.hostName && !plan.socket.publicUrl && plan.outwardAddresses.length > 0;
    named = {
      plan,
      name: needsName ? await network.findName(plan.outwardAddresses) : plan.hostName,
    };
  }

  async function listen(socket: Plan['socket']) {
    const { host, port, ...rest } = socket;
    const names = () =>
      [named.name, URL.parse(rest.publicUrl ?? '')?.hostname].flatMap((name) => name ?? []);
    const app = await options.createApp({ ...rest, isShared: true, names });
    try {
      await app.listen({ host, port });
    } catch (cause) {
      await app.close();
      const { code, message } = cause as NodeJS.ErrnoException;
      throw code === 'EADDRINUSE'
        ? failure('sharing_port_taken', { port })
        : failure('sharing_cannot_listen', { port, cause: message });
    }
    open = { app, socket, port: (app.server.address() as AddressInfo).port };
  }

  async function stopListening() {
    const app = open?.app;
    open = undefined;
    await app?.close();
  }

  function urlOf(): string | null {
    if (!open || !named.plan) return null;
    const { publicUrl, tls } = open.socket;
    return (
      publicUrl ??
      new URL(`${tls ? 'https' : 'http'}://${named.name ?? named.plan.address}:${open.port}`).origin
    );
  }

  /** A fault is kept for the owner to see, and the next poll tries again. */
  async function follow() {
    const before = error?.message;
    try {
      await apply(settings());
      error = undefined;
    } catch (thrown) {
      if (!(thrown instanceof AppError)) throw thrown;
      error = thrown;
      // A certificate that is half renewed is no reason to drop the one in use.
      if (error.code === 'sharing_interface_down') await stopListening();
    }
    const url = urlOf();
    const site = { url: url ?? local.url(), isShared: url !== null };
    if (!isDeepStrictEqual(site, stored.site()) || error?.message !== before) stored.moveSite(site);
  }

  const refresh = () => inTurn(follow);
  const timer = setInterval(() => void refresh(), POLL_MS).unref();
  const describe = () => ({
    ...settings(),
    url: urlOf(),
    listeningPort: open?.port ?? null,
    error: error ? { code: error.code, message: error.message, details: error.details } : null,
    interfaces: network.interfaces(),
  });

  return {
    describe,
    refresh,
    async update(actor, changes) {
      await inTurn(async () => {
        try {
          await apply({ ...settings(), ...changes });
          await stored.save(actor, changes);
          overrides = Object.fromEntries(
            Object.entries(overrides).filter(([name]) => !(name in changes)),
          );
        } finally {
          await follow();
        }
      });
      return describe();
    },
    close() {
      isClosed = true;
      clearInterval(timer);
      return inTurn(stopListening);
    },
  };
}
