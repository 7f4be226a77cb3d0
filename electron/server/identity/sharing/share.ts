import { isDeepStrictEqual } from 'node:util';
import type { FastifyInstance } from 'fastify';
import pLimit from 'p-limit';
import type { Issued } from '#core/identity/certificates/issue.ts';
import type { Services } from '#core/identity/domain.ts';
import { asFailure } from '#core/platform/database/storage-failure.ts';
import type { Listener } from '#server/platform/listener.ts';
import type { Sharing, SharingSettings } from '#shared/identity/sharing/routes.ts';
import type { AppError } from '#shared/platform/errors/app-error.ts';
import type { SharingControl } from './control.ts';
import { listen, type Identity, type SharedListener } from './listen.ts';
import { machineNames, type Network } from './network.ts';
import { planListener, type Plan } from './plan.ts';

interface Options {
  network: Network;
  /** `port` is the one asked for, which may be 0. */
  local: { port: number; url: () => string };
  /** The settings from flags. They hold for this run only, until the owner changes the same setting. */
  overrides: Partial<SharingSettings>;
  createApp: (listener: Listener) => Promise<FastifyInstance>;
}

/**
 * The network is polled, since Node is not told when an address changes or a certificate is
 * renewed.
 */
const POLL_MS = 5000;

/** Keeps the second listener as the settings and the network say that it should be. */
export function startSharing({ sharing: stored }: Services, options: Options): SharingControl {
  const { network, local } = options;
  let { overrides } = options;
  const settings = (): SharingSettings => ({ ...stored.read(), ...overrides });
  const oneAtATime = pLimit(1);

  let open: SharedListener | undefined;
  let found: { addresses?: string[]; name?: string } = {};
  let issued: Issued | undefined;
  let error: AppError | undefined;
  let isClosed = false;

  async function apply(wanted: SharingSettings) {
    if (!wanted.enabled || isClosed) {
      found = {};
      return stopListening();
    }
    const plan = planListener(wanted, network.interfaces(), local.port);
    const identity = await identify(plan);
    if (open && isDeepStrictEqual(plan.socket, open.socket)) open.setIdentity(identity);
    else {
      await stopListening();
      open = await listen(plan.socket, identity, options.createApp);
    }
  }

  async function identify(plan: Plan): Promise<Identity> {
    const host = plan.hostName || (await findName(plan)) || plan.address;
    if (plan.socket.encryption !== 'automatic') return { host, tls: plan.tls };
    const others = [...machineNames(), ...plan.outwardAddresses, 'localhost', '127.0.0.1'];
    issued = await stored.issueCertificates({ main: host, others }, issued);
    const { authority, certificate: cert, publicCertificate: hostCertificate } = issued;
    return { host, authority, hostCertificate, tls: { cert, key: authority.key } };
  }

  async function findName({ socket, outwardAddresses: addresses }: Plan) {
    if (socket.publicUrl || addresses.length === 0) return undefined;
    if (!isDeepStrictEqual(addresses, found.addresses)) {
      found = { addresses, name: await network.findName(addresses) };
    }
    return found.name;
  }

  async function stopListening() {
    const closing = open;
    open = undefined;
    await closing?.close();
  }

  /** A fault is kept for the owner to see, and the next poll tries again. */
  async function follow() {
    const before = error?.message;
    try {
      await apply(settings());
      error = undefined;
    } catch (thrown) {
      error = asFailure(thrown);
      if (!error) throw thrown;
      // A certificate that is half renewed is no reason to drop the one in use.
      if (error.code === 'sharing_interface_down') await stopListening();
    }
    const { url = local.url(), fingerprint } = open?.address() ?? {};
    const publicAddress = { url, fingerprint, isShared: open !== undefined };
    if (!isDeepStrictEqual(publicAddress, stored.publicAddress()) || error?.message !== before) {
      stored.setPublicAddress(publicAddress);
    }
  }

  const refresh = () => oneAtATime(follow);
  const timer = setInterval(() => void refresh(), POLL_MS).unref();

  function describe(): Sharing {
    const current = settings();
    const authority = open?.socket.encryption === 'automatic' ? issued?.authority : undefined;
    const isNews = authority?.fingerprint !== current.announcedFingerprint;
    return {
      ...current,
      url: open?.address().url ?? null,
      listeningPort: open?.port ?? null,
      encryption: open?.socket.encryption ?? null,
      fingerprint: authority?.fingerprint ?? null,
      fingerprintIsNew: (isNews ? authority?.newBecause : null) ?? null,
      publicHost: authority?.publicHost ?? null,
      error: error?.toBody() ?? null,
      interfaces: network.interfaces(),
    };
  }

  return {
    describe,
    refresh,
    async update(actor, changes) {
      await oneAtATime(async () => {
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
      return oneAtATime(stopListening);
    },
  };
}
