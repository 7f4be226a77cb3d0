import { applyPlugins } from '#core/delivery/plugins/apply.ts';
import { planInstall, planRemoval, type PluginPlan } from '#core/delivery/plugins/plan.ts';
import type { PluginRecord } from '#core/delivery/plugins/receipts.ts';
import { explainFaults } from '#core/platform/disk/file-errors.ts';
import type { Remote } from '../../identity/connection/call.ts';
import {
  openInstallContext,
  type InstallContext,
  type PluginEntry,
} from '../installer/lock-file.ts';
import { assertMutexHeld } from '../installer/mutex.ts';
import { reportedFailure, type Outcome } from '../installer/outcome.ts';
import type { Flags } from '../installer/reconcile.ts';
import { download, report } from '../installer/registry.ts';
import { agreesToPrograms, assertNoPartConflicts, consentFailure } from './consent.ts';
import { knownPlugins, pluginEntryOf, savePluginEntries } from './lock-entries.ts';
import { printResult, resultOf } from './results.ts';

/** What a plugin's entry is to become. Its parts follow from the rest. Undefined removes it. */
export type Wanted = Pick<PluginEntry, 'version' | 'digest' | 'agents' | 'pinned' | 'starter'>;

/** A plan, with the entry that the lock file gets once it is carried out. */
export interface PluginStep {
  plan: PluginPlan;
  entry: PluginEntry | undefined;
}

/** Downloads the wanted versions, and works out the changes. It writes nothing. */
export async function planPlugins(
  context: InstallContext,
  remote: Remote,
  wanted: Map<string, Wanted | undefined>,
  { keepsEdits = false, by = 'command' }: { keepsEdits?: boolean; by?: 'app' | 'command' } = {},
): Promise<PluginStep[]> {
  const { home, scope, lock } = context;
  const versions = [...wanted].flatMap(([name, one]) => (one ? [[name, one] as const] : []));
  const files = await download(remote, new Map(versions), 'plugin');
  const records = new Map<string, PluginRecord | undefined>(
    knownPlugins(context).map(({ name, entry, receipt }) => [name, entry ?? receipt]),
  );

  return [...wanted].map(([name, next]) => {
    if (!next) return stepToRemove(context, name);
    const locked = pluginEntryOf(lock, name);
    const others = [...records].flatMap(([other, record]) => (other !== name && record) || []);
    const goal = { ...next, files: files.get(name) ?? [], others, keepsEdits };
    const plan = explainFaults(() => planInstall(home, { scope, name, by, locked }, goal));
    records.set(name, plan.record);
    const { pinned, starter } = next;
    const { renamed, parts = {}, ...facts } = { ...next, ...plan.record };
    const { version, digest, agents } = facts;
    return { plan, entry: { ...locked, version, digest, agents, pinned, starter, renamed, parts } };
  });
}

export function stepToRemove(
  context: InstallContext,
  name: string,
  staying?: Wanted['agents'],
): PluginStep {
  const { home, scope, lock } = context;
  const locked = pluginEntryOf(lock, name);
  const installation = { scope, name, by: 'command' as const, locked };
  const plan = explainFaults(() => planRemoval(home, installation, staying));
  return { plan, entry: plan.record && { ...locked, ...plan.record } };
}

/**
 * Has the user agree to what the steps would overwrite and run, and returns the steps that may be
 * taken. Given an `outcome`, a plugin that lacks consent is its failure, and holds up no other.
 */
export async function agreedSteps(
  context: InstallContext,
  steps: PluginStep[],
  flags: Flags,
  outcome?: Outcome,
): Promise<PluginStep[]> {
  assertNoPartConflicts(
    context,
    steps.map(({ plan }) => plan),
    flags.force,
  );
  const agreed = [];
  for (const step of steps) {
    if (await agreesToPrograms(step.plan, flags)) agreed.push(step);
    else {
      const failure = consentFailure(step.plan);
      if (!outcome) throw failure;
      outcome.failures.push(reportedFailure(failure.code, failure.message));
    }
  }
  return agreed;
}

/** Changes the disk and then the lock file, and says what was done. */
export async function takeSteps(
  context: InstallContext,
  remote: Remote | undefined,
  steps: PluginStep[],
  { json, isRecall = false }: Pick<Flags, 'json'> & { isRecall?: boolean },
): Promise<Outcome['changes']> {
  if (steps.length === 0) return [];
  const plans = steps.map(({ plan }) => plan);
  assertMutexHeld(context.home);
  const kept = applyPlugins(context.home, plans, isRecall);
  const locked = steps.filter(({ plan }) => plan.installation.by === 'command');
  const entries = new Map(locked.map(({ plan, entry }) => [plan.installation.name, entry]));
  explainFaults(() => savePluginEntries(context, entries));
  if (remote) await report(remote, openInstallContext(!context.scope));

  const gistOf = (entry?: PluginEntry) => String([entry?.digest, entry?.pinned, entry?.agents]);
  const isNews = ({ plan, entry }: PluginStep) =>
    plan.changes.length > 0 ||
    gistOf(entry) !== gistOf(pluginEntryOf(context.lock, plan.installation.name));
  const results = steps.filter(isNews).map(({ plan }) => resultOf(context, plan, kept, isRecall));
  for (const result of json ? [] : results) printResult(context, result);
  return results;
}
