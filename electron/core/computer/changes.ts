import { dirname } from 'node:path';
import type { FolderChange } from '#shared/computer/routes.ts';
import type { Updates } from '#shared/computer/schemas.ts';
import { AppError, failure } from '#shared/errors/app-error.ts';
import type { Database } from '../database/connection.ts';
import { recallsOf } from '../distribution/recall.ts';
import { findServed, requireServed } from '../distribution/served.ts';
import { readBlob, readManifest } from '../files/read.ts';
import { realPathOf, type Home } from '../installs/home.ts';
import { listLinks, mendLinks } from '../installs/links.ts';
import {
  assertInScope,
  assertUnguarded,
  linkTargetsIn,
  needsConsent,
} from '../installs/standing.ts';
import {
  applyChanges,
  assertNoneDisplaced,
  explainFaults,
  type Install,
} from '../installs/swap.ts';
import { listScopes } from './folders.ts';
import { findVersionOf } from './held.ts';
import { inspectForApp, listRoots } from './places.ts';
import { scanComputer } from './scan.ts';
import type { Publication } from './settings.ts';

/** A worker's task: installs the skill `name` at `path`, or without one removes what is there. */
export function changeFolder(db: Database, { home, ...change }: FolderChange & { home: Home }) {
  return explainFaults(() => changerFor(db, home)(change));
}

/** A worker's task. One folder that cannot be changed does not hold up the rest. */
export function updateFolders(db: Database, { home, only }: { home: Home; only?: Publication }) {
  const outcome: Updates & { done: (Publication & { path: string })[] } = {
    updated: 0,
    failed: [],
    done: [],
  };
  // Someone else has published since.
  if (only && findServed(db, only.name)?.version !== only.version) return outcome;
  const change = changerFor(db, home);
  for (const { path, name, updatable } of scanComputer(db, home).copies) {
    if (!updatable || (only && name !== only.name)) continue;
    try {
      const { version = 0 } = explainFaults(() => change({ path, name }, only?.version));
      outcome.done.push({ path, name, version });
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      outcome.failed.push({ path, ...error.toBody() });
    }
  }
  return { ...outcome, updated: outcome.done.length };
}

function changerFor(db: Database, home: Home) {
  const scopes = listScopes(db, home).map(({ path }) => path);
  const [roots, linkTargets] = [listRoots(home, scopes), linkTargetsIn(home, scopes)];

  return ({ path, name, seen }: FolderChange, version?: number) => {
    const parent = realPathOf(dirname(path));
    const root = roots.find((other) => other.path === parent);
    if (!root) throw failure('install_not_in_root', { path });
    assertInScope(root.scope, root.path);

    const standing = inspectForApp(home, path, linkTargets);
    assertUnguarded(standing);
    // A skill that was renamed at adoption keeps its folder, which another skill's name may now ask for.
    const holdsAnother =
      name && (findVersionOf(db, standing.receipt?.digest)?.name ?? name) !== name;
    if (seen === undefined && (needsConsent(standing) || holdsAnother)) {
      throw failure('install_needs_consent', { path });
    }
    if (seen !== undefined && seen !== standing.fingerprint) {
      throw failure('install_changed_meanwhile', { path });
    }

    const next = name ? load(db, name, version, root.scope) : undefined;
    const isRecall = standing.receipt && recallsOf(db, [standing.receipt.digest]).length > 0;
    if (seen === undefined && !isRecall) assertNoneDisplaced({ standing, next });
    const change = { standing, next, isRecall };
    const links = next ? [] : mendLinks(home, listLinks(home, scopes), [change], () => !isRecall);
    const kept = applyChanges(home, [change, ...links]).find((one) => one.path === standing.path);
    return { kept: kept ?? null, version: next?.version };
  };
}

function load(db: Database, name: string, version: number | undefined, scope: string): Install {
  const served = requireServed(db, name, version?.toString());
  const files = readManifest(db, served.digest).map((file) => ({
    ...file,
    bytes: readBlob(db, file.sha256),
  }));
  return { name, version: served.version, digest: served.digest, scope, by: 'app', files };
}
