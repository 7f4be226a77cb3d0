// Workers' tasks for the plugins on this computer.

import { hash } from 'node:crypto';
import type { Database } from '#core/platform/database/connection.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import { readBlob, readManifest } from '#core/platform/files/read.ts';
import { findServed, listServed, requireServed } from '#core/registry/catalog/served.ts';
import { failure } from '#shared/delivery/errors.ts';
import type { PluginChange } from '#shared/delivery/plugins/routes.ts';
import type { InstalledPlugin, PluginPreview } from '#shared/delivery/plugins/schemas.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import { recallsOf } from '../channels/recall.ts';
import { shortPathOf, type Home } from '../installer/home.ts';
import { isFolder } from '../installer/install-state.ts';
import { applyPlugins } from '../plugins/apply.ts';
import { describeChanges, describeParts } from '../plugins/describe.ts';
import { planInstall, planPartialRecall, planRemoval, type PluginPlan } from '../plugins/plan.ts';
import { listPluginReceipts, readPluginReceipt } from '../plugins/receipts.ts';
import { listScopes } from './folders.ts';
import type { Publication } from './settings.ts';

type Request = PluginChange & { home: Home };

export function listPlugins(db: Database, home: Home) {
  const installed = listPluginReceipts(home).map((receipt): InstalledPlugin => {
    const { name, scope, version, agents, digest } = receipt;
    const served = findServed(db, name, undefined, 'plugin');
    return {
      name,
      scope,
      label: shortPathOf(home, scope),
      version,
      agents,
      followsLock: receipt.by === 'command',
      servedVersion: served?.version ?? null,
      isOutdated: served !== undefined && served.digest !== digest,
      recallReason: recallsOf(db, [digest])[0]?.reason ?? null,
      parts: describeParts(home, scope, receipt.parts),
    };
  });
  return { installed, published: listServed(db, undefined, 'plugin') };
}

export function previewPlugin(db: Database, request: Request): PluginPreview {
  return previewOf(request.home, planFor(db, request));
}

/** What would lose an edit or bring a program is done only once exactly that has been `seen`. */
export function changePlugin(db: Database, request: Request) {
  const { home, name, scope, seen } = request;
  const plan = planFor(db, request);
  if (seen === undefined && needsConsent(plan)) throw failure('plugin_needs_consent', { name });
  if (seen !== undefined && seen !== previewOf(home, plan).fingerprint) {
    throw failure('install_changed_meanwhile', { path: name });
  }
  const isRecall = recallsOf(db, [plan.earlier?.digest ?? '']).length > 0;
  const kept = applyPlugins(home, [plan], isRecall);
  return { kept, version: plan.record?.version, scope };
}

/**
 * Follows a publication by itself, but never with a hook or a program that is new or changed. A
 * recalled version whose successor has one is removed.
 */
export function updatePlugin(db: Database, { home, name, version }: Publication & { home: Home }) {
  const served = findServed(db, name, undefined, 'plugin');
  const outdated = listPluginReceipts(home).filter(
    (one) => one.by === 'app' && one.name === name && one.digest !== served?.digest,
  );
  return (served?.version === version ? outdated : []).flatMap(({ scope, agents, digest }) => {
    const isRecalled = recallsOf(db, [digest]).length > 0;
    for (const wanted of isRecalled ? [agents, []] : [agents]) {
      try {
        return changePlugin(db, { home, name, scope, agents: wanted });
      } catch (error) {
        // This computer goes on showing it as outdated, and says why when the owner updates it.
        if (!(error instanceof AppError)) throw error;
      }
    }
    if (isRecalled) applyPlugins(home, [planPartialRecall(home, { scope, name, by: 'app' })], true);
    return [];
  });
}

function planFor(db: Database, { home, name, scope, agents }: Request): PluginPlan {
  const isKnown = listScopes(db, home).some(({ path }) => path === scope);
  if (!isKnown || (scope && !isFolder(scope))) throw failure('folder_not_found', { path: scope });
  const receipt = readPluginReceipt(home, scope, name);
  if (receipt?.by === 'command') throw failure('plugin_follows_lock', { name });
  const installation = { scope, name, by: 'app' } as const;
  if (agents.length === 0) return explainFaults(() => planRemoval(home, installation));

  const served = requireServed(db, name, undefined, 'plugin');
  const files = readManifest(db, served.digest).map((file) => ({
    ...file,
    bytes: readBlob(db, file.sha256),
  }));
  const others = listPluginReceipts(home, scope).filter((other) => other.name !== name);
  const keepsEdits = receipt?.digest !== served.digest;
  const goal = { ...served, files, agents: [...new Set(agents)], others, keepsEdits };
  return explainFaults(() => planInstall(home, installation, goal));
}

function needsConsent({ programs, changes }: PluginPlan): boolean {
  return programs.length > 0 || changes.some(({ conflict }) => conflict);
}

function previewOf(home: Home, plan: PluginPlan): PluginPreview {
  const { record, programs, notes, changes } = plan;
  const facts = [record, changes.map(({ key, found }) => [key, found.hash])];
  return {
    version: record?.version ?? null,
    changes: describeChanges(home, plan),
    programs,
    notes,
    fingerprint: hash('sha256', JSON.stringify(facts)),
  };
}
