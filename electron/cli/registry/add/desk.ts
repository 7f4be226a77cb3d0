import { ownRoutes } from '#shared/identity/accounts/own-routes.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { addingRoutes } from '#shared/registry/sources/adding.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import { sourceRoutes } from '#shared/registry/sources/routes.ts';
import type { NewSource, PreviewRequest } from '#shared/registry/sources/schemas.ts';
import { call, type Remote } from '../../identity/connection/call.ts';
import { chooseServer, connect } from '../../identity/connection/remote.ts';
import { Failure, isFailure } from '../../platform/failure.ts';

export interface DeskFlags {
  server?: string;
  owner?: boolean;
  data?: string;
}

/** Signs in to the Skilldesk that is serving a data folder, or the usual one. */
export type SignInAsOwner = (
  folder: string | undefined,
) => Promise<Required<Pick<Remote, 'server' | 'key'>>>;

export type Desk = ReturnType<typeof deskAt>;

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
/** The registry answers once it has fetched the source, and checked all that it holds. */
const PATIENCE = { once: true, silenceMs: 6 * SOURCE_LIMITS.fetchMs };

/**
 * Decides who is adding, and where. With a registry named, it is this machine's key. The owner is
 * whoever may open the data folder, and is meant if they say so, if no registry is named, or if the
 * address is one that only they may have read.
 */
export async function openDesk(
  flags: DeskFlags,
  needsHost: boolean,
  signInAsOwner?: SignInAsOwner,
): Promise<Desk> {
  if (signInAsOwner && (flags.owner || flags.data)) {
    return deskAt(await signInAsOwner(flags.data), 'session');
  }

  const named = findNamedServer(flags.server);
  const adminToken = process.env.SKILLDESK_ADMIN_TOKEN?.trim();
  // The owner's token opens nothing from another machine, so it is never sent to one.
  if (
    adminToken &&
    named &&
    !named.isFromProject &&
    !process.env.AGENT_SKILLS_TOKEN &&
    LOOPBACK.includes(new URL(named.server).hostname)
  ) {
    return deskAt({ ...named, key: adminToken }, 'admin token');
  }

  if (signInAsOwner && (!named || needsHost)) {
    const owner = await signInAsOwner(undefined).catch(unlessUnserved);
    const desk = owner && deskAt(owner, 'session');
    if (desk && (!named || named.server === owner.server)) return desk;
    await desk?.close();
  }
  return deskAt(await connect(flags.server), 'key');
}

function findNamedServer(flag: string | undefined) {
  try {
    return chooseServer(flag);
  } catch (error) {
    if (isFailure(error, 'server_missing')) return undefined;
    throw error;
  }
}

function unlessUnserved(error: unknown): undefined {
  if (error instanceof AppError || error instanceof Failure) return undefined;
  throw error;
}

function deskAt(remote: Remote, credential: 'key' | 'session' | 'admin token') {
  const isKey = credential === 'key';
  return {
    remote,
    preview: (body: PreviewRequest) =>
      call(remote, isKey ? addingRoutes.previewByKey : sourceRoutes.preview, { body, ...PATIENCE }),
    add: (body: NewSource) =>
      call(remote, isKey ? addingRoutes.addByKey : addingRoutes.add, { body, ...PATIENCE }),
    async close(): Promise<void> {
      if (credential !== 'session') return;
      // A sign-in that cannot be ended now runs out within the hour.
      await call(remote, ownRoutes.signOut, { body: { token: remote.key }, once: true }).catch(
        () => undefined,
      );
    },
  };
}
