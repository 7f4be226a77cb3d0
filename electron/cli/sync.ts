import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Remote } from './client/call.ts';
import { EXIT, Failure, isFailure } from './client/failure.ts';
import { plain, print, printJson, say } from './client/output.ts';
import { connectToInstall } from './client/remote.ts';
import { describeInstalls } from './installer/describe.ts';
import { openSite, type Entry, type Site } from './installer/lock.ts';
import { withChangeOptions } from './installer/options.ts';
import { afterRecall, heldIn, recallOf } from './installer/recalls.ts';
import { placeOf, reconcile, type Flags } from './installer/reconcile.ts';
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
  if (!existsSync(site.file)) {
    throw new Failure(
      'usage',
      'lock_missing',
      `There is no ${site.file}. "skilldesk install" makes one.`,
    );
  }
  if (flags.check) return check(site, flags);

  const remote = await connectToInstall(flags.server);
  const { skills: published, recalls } = await ask(remote, site);
  const skills: Record<string, Entry> = {};
  for (const [index, [name, entry]] of Object.entries(site.lock.skills).entries()) {
    const recall = recallOf(recalls, entry);
    const next = recall ? afterRecall(recall, entry, published[index]) : entry;
    if (next) skills[name] = next;
  }
  await reconcile(site, remote, { lock: { ...site.lock, skills }, recalls }, flags);
}

function ask(remote: Remote, site: Site) {
  const skills = Object.keys(site.lock.skills).map((name) => ({ name }));
  return resolve(remote, { skills, held: heldIn(site) });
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
