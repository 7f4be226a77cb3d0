import { assertMutexHeld } from '../installer/mutex.ts';
import { applyPlugins } from '#core/delivery/plugins/apply.ts';
import { planPartialRecall } from '#core/delivery/plugins/plan.ts';
import type { Recall } from '#shared/delivery/channels/schemas.ts';
import { AppError } from '#shared/platform/errors/app-error.ts';
import type { Remote } from '../../identity/connection/call.ts';
import { say } from '../../platform/output.ts';
import type { InstallContext } from '../installer/lock-file.ts';
import { recallOf, sayRecalled } from '../installer/recalls.ts';
import type { Flags } from '../installer/reconcile.ts';
import { resolve } from '../installer/registry.ts';
import { showPrograms } from './consent.ts';
import type { KnownPlugin } from './lock-entries.ts';
import { planPlugins, stepToRemove, takeSteps, type PluginStep } from './reconcile.ts';
import { printParts, resultOf } from './results.ts';

export function recallOfPlugin(recalls: Recall[], { entry, receipt }: KnownPlugin) {
  return recallOf(recalls, receipt) ?? recallOf(recalls, entry);
}

/** Replaces a recalled plugin, edited or not. A file that cannot be edited keeps only its own parts. */
export async function followPluginRecall(
  context: InstallContext,
  remote: Remote,
  plugin: KnownPlugin,
  flags: Flags & { recalls: Recall[] },
) {
  const recall = recallOfPlugin(flags.recalls, plugin);
  if (!recall) return [];
  sayRecalled(recall);
  try {
    return await replaceRecalled(context, remote, plugin, flags);
  } catch (error) {
    if (error instanceof AppError && error.code === 'shared_file_uneditable') {
      removeReachable(context, plugin, flags);
    }
    throw error;
  }
}

function removeReachable(context: InstallContext, plugin: KnownPlugin, { json }: Flags): void {
  const { home, scope } = context;
  const { name, entry: locked, receipt } = plugin;
  const plan = planPartialRecall(home, { scope, name, by: receipt?.by ?? 'command', locked });
  assertMutexHeld(home);
  const kept = applyPlugins(home, [plan], true);
  if (!json) printParts(context, resultOf(context, plan, kept, true));
}

/**
 * If the successor needs consent or the place of something of the user's, the recalled one still
 * goes, and the lock file names the successor for later.
 */
async function replaceRecalled(
  context: InstallContext,
  remote: Remote,
  plugin: KnownPlugin,
  { recalls, yes, json }: Flags & { recalls: Recall[] },
) {
  const next = await successorOf(context, remote, plugin, recalls);
  const isBlocked = next?.plan.changes.some(({ conflict }) => conflict === 'not-ours');
  const needsConsent = next && next.plan.programs.length > 0;
  if (next && !isBlocked && (yes ?? !needsConsent)) {
    if (needsConsent) showPrograms(next.plan);
    return takeSteps(context, remote, [next], { json, isRecall: true });
  }

  const entry = plugin.entry && (next ? next.entry : soundEntryOf(plugin, recalls));
  const removal = { ...stepToRemove(context, plugin.name), entry };
  const done = await takeSteps(context, remote, [removal], { json, isRecall: true });
  const command = `skilldesk install --plugin ${plugin.name}${context.scope ? '' : ' --global'}`;
  if (next) say(`Its successor needs your consent, which "${command}" asks for.`);
  return done;
}

function soundEntryOf({ entry }: KnownPlugin, recalls: Recall[]) {
  return recallOf(recalls, entry) ? undefined : entry;
}

/** That is the locked version if it is sound, else the published one. */
async function successorOf(
  context: InstallContext,
  remote: Remote,
  plugin: KnownPlugin,
  recalls: Recall[],
): Promise<PluginStep | undefined> {
  const { name, entry, receipt } = plugin;
  const [held, sound] = [
    entry ?? (receipt?.by === 'app' ? receipt : undefined),
    soundEntryOf(plugin, recalls),
  ];
  if (!held) return undefined;
  const asked = [{ name, version: sound?.version }];
  const [release] = (await resolve(remote, { kind: 'plugin', skills: asked })).skills;
  if (!release || (sound && sound.digest !== release.digest)) return undefined;
  const wanted = new Map([[name, { ...held, version: release.version, digest: release.digest }]]);
  const by = entry ? 'command' : 'app';
  return (await planPlugins(context, remote, wanted, { by, keepsEdits: true }))[0];
}
