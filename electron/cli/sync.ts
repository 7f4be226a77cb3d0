import type { Command } from 'commander';
import type { Remote } from './client/call.ts';
import { EXIT, Failure, isFailure } from './client/failure.ts';
import { plain, print, printJson, say } from './client/output.ts';
import { connectToInstall } from './client/remote.ts';
import { describeInstalls } from './installer/describe.ts';
import { assertLocked, openSite, placeOf, type Entry, type Site } from './installer/lock.ts';
import { withChangeOptions } from './installer/options.ts';
import { afterRecall, heldIn, recallOf } from './installer/recalls.ts';
import { reconcile, type Flags } from './installer/reconcile.ts';
import { resolve } from './installer/registry.ts';

export function addSyncCommand(program: Command): void {
  const command = program
    .command('sync')
    .description('Make the installed skills exactly what the lock file lists')
    .option('--check', 'change nothing, and exit 1 if anything differs or is recalled');
  withChangeOptions(command).action(sync);
}

async function sync(flags: Flags & { check?: boolean }): Promise<void> {
  const site = openSite(flags.global);
  assertLocked(site);
  if (flags.check) return check(site, flags);

  const remote = await connectToInstall(flags.server);
  const { skills: published, recalls } = await ask(remote, site);
  const skills: Record<string, Entry> = {};
  for (const [index, [name, entry]] of Object.entries(site.lock.skills).entries()) {
    const next = recallOf(recalls, entry) ? afterRecall(entry, published[index]) : entry;
    if (next) skills[name] = next;
  }
  await reconcile(site, remote, { lock: { ...site.lock, skills }, recalls }, flags);
}

/** Refuses a lock file in which a version was changed by hand, and its digest was not. */
async function ask(remote: Remote, site: Site) {
  const entries = Object.entries(site.lock.skills);
  const [locked, published] = await Promise.all([
    resolve(remote, { skills: entries.map(([name, { version }]) => ({ name, version })) }),
    resolve(remote, { skills: entries.map(([name]) => ({ name })), held: heldIn(site) }),
  ]);
  const odd = locked.skills.find(
    (release, index) => release && release.digest !== entries[index]?.[1].digest,
  );
  if (odd) {
    const [spec, cause] = [
      `${odd.name}@${odd.version}`,
      'It may have been edited, or be another registry’s.',
    ];
    const message = `${site.file} gives ${spec} a digest that it does not have. ${cause} "skilldesk install ${spec}" takes this registry’s.`;
    throw new Failure('invalid', 'lock_mismatch', message);
  }
  return published;
}

async function check(site: Site, flags: Flags): Promise<void> {
  const remote = await connectToInstall(flags.server).catch((error: unknown) => {
    if (!isFailure(error, 'server_missing', 'key_missing')) throw error;
    say('With no registry and token, recalls were not looked for.');
  });
  const { recalls = [] } = remote ? await ask(remote, site) : {};
  const problems = describeInstalls(site)
    .map((install) => (recallOf(recalls, install) ? { ...install, state: 'recalled' } : install))
    .filter(({ state }) => state !== 'installed');

  if (flags.json) printJson({ problems });
  else if (problems.length === 0) print('Everything is as the lock file says.');
  else for (const { path, state } of problems) print(`✗ ${plain(placeOf(site, path))}  ${state}`);
  if (problems.length > 0) process.exitCode = EXIT.invalid;
}
