import type { Command } from 'commander';
import { say } from '../platform/output.ts';
import { startWithRecalls } from './installer/follow-recalls.ts';
import { assertInstalled, entryOf, type Entry } from './installer/lock-file.ts';
import { withMutex } from './installer/mutex.ts';
import { withChangeOptions } from './installer/options.ts';
import { finish } from './installer/outcome.ts';
import type { Step } from './installer/plan.ts';
import { reconcile, type Flags } from './installer/reconcile.ts';
import { resolve, resolveLocked } from './installer/registry.ts';
import { stepsToUpdate } from './plugins/goals.ts';
import { takeSteps } from './plugins/reconcile.ts';

export function addUpdateCommand(program: Command): void {
  const command = program
    .command('update')
    .description('Move installed skills and plugins to their published versions')
    .argument('[names...]', 'default: all');
  withChangeOptions(command).action(withMutex(update));
}

async function update(names: string[], flags: Flags): Promise<void> {
  const { before, context, remote, outcome } = await startWithRecalls(flags);
  assertInstalled(before, names);
  const entries = Object.entries(context.lock.skills);
  const pinned = entries.filter(([, entry]) => entry.pinned);
  const followed = names.length === 0 ? context.lock.starter : undefined;
  const [{ skills: published, starter }, pinnedReleases] = await Promise.all([
    resolve(remote, {
      skills: entries.map(([name]) => ({ name })),
      starter: followed !== undefined,
    }),
    resolveLocked(remote, pinned),
  ]);

  function updated([name, entry]: [string, Entry], index: number): Entry | undefined {
    const release = published[index];
    if (names.length > 0 && !names.includes(name)) return entry;
    if (followed && entry.starter && !release?.starter) return undefined;
    if (release && !entry.pinned) {
      return { ...entry, version: release.version, digest: release.digest };
    }
    if (!release) say(`${name} is no longer served. It stays until you remove it.`);
    else if (release.digest !== entry.digest) {
      say(
        `${name} is pinned to v${entry.version}. "skilldesk install ${name}" takes v${release.version}.`,
      );
    }
    return entry;
  }

  const lock = { ...context.lock, skills: {} as Record<string, Entry> };
  for (const [index, [name, entry]] of entries.entries()) {
    const next = updated([name, entry], index);
    if (next) lock.skills[name] = next;
  }
  for (const { name, version, digest } of starter) {
    if (!followed || entryOf(lock, name) || followed.without.includes(name)) continue;
    lock.skills[name] = { version, digest, agents: followed.agents, starter: true };
  }
  // Neither an edit to a skill that has no update nor one that cannot be had stops the rest, and
  // what the lock file never listed is for `sync` to remove.
  const unserved = [
    ...entries.filter((_, index) => !published[index]),
    ...pinned.filter((_, index) => !pinnedReleases[index]),
  ].map(([name]) => name);
  const leaves = ({ name, entry, onDisk }: Step) =>
    entry
      ? entry.digest === onDisk.receipt?.digest || unserved.includes(name)
      : !entryOf(context.lock, name);
  const only = names.length > 0 ? names : undefined;
  const plugins = await stepsToUpdate(context, remote, { ...flags, names }, outcome);
  outcome.changes.push(...(await reconcile(context, remote, { lock, only, leaves }, flags)));
  outcome.changes.push(...(await takeSteps(context, remote, plugins, flags)));
  finish(before, outcome, flags.json);
}
