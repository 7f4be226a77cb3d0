import { hostname } from 'node:os';
import pLimit from 'p-limit';
import type { LoadedFile } from '#core/files/content.ts';
import { shortPathOf } from '#core/installs/home.ts';
import { unpack } from '#core/installs/unpack.ts';
import { installerRoutes } from '#shared/distribution/installer-routes.ts';
import type { Wanted } from '#shared/distribution/schemas.ts';
import { call, type Remote } from '../client/call.ts';
import { Failure, isFailure } from '../client/failure.ts';
import { clearProgress, say, showProgress } from '../client/output.ts';
import { isCi } from '../client/remote.ts';
import type { Entry, Site } from './lock.ts';
import { installedIn } from './recalls.ts';

const DOWNLOADS_AT_ONCE = 8;

export function resolve(remote: Remote, wanted: Partial<Wanted>) {
  return call(remote, installerRoutes.resolve, { body: wanted });
}

/** By name. Each is checked against the digest that the lock file is to hold. */
export async function download(remote: Remote, wanted: Map<string, Entry>) {
  const downloaded = new Map<string, LoadedFile[]>();
  const limit = pLimit(DOWNLOADS_AT_ONCE);
  await limit
    .map([...wanted], async ([name, { version, digest }]) => {
      const zip = await call(remote, installerRoutes.archive, {
        params: { name, version },
        isOneOfMany: true,
      });
      downloaded.set(name, await unpack(zip, { name, digest }));
      showProgress(`Downloaded ${downloaded.size} of ${wanted.size}`);
    })
    .catch((error: unknown) => {
      limit.clearQueue();
      if (!isFailure(error, 'skill_not_served')) throw error;
      throw new Failure(
        'invalid',
        error.code,
        `${error.message} "skilldesk install NAME" takes its published version, and "skilldesk remove NAME" gives it up.`,
      );
    })
    .finally(clearProgress);
  return downloaded;
}

/** A CI job's machine is gone in minutes, and would be listed as holding the skills for good. */
export async function report(remote: Remote, site: Site): Promise<void> {
  if (isCi()) return;
  const body = {
    machine: hostname().replace(/\..*/, '') || 'unnamed',
    place: shortPathOf(site.home, site.scope).slice(-500),
    skills: installedIn(site),
  };
  await call(remote, installerRoutes.report, { body, once: true }).catch((error: unknown) => {
    if (!(error instanceof Failure)) throw error;
    if (error.code !== 'scope_missing') {
      say(`${remote.server} was not told of this (${error.code}).`);
    }
  });
}
