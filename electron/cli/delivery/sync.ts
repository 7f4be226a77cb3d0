import type { Command } from 'commander';
import { checkSync } from './installer/check.ts';
import { startWithRecalls } from './installer/follow-recalls.ts';
import { withMutex } from './installer/mutex.ts';
import { withChangeOptions } from './installer/options.ts';
import { finish, reportedFailure } from './installer/outcome.ts';
import type { Step } from './installer/plan.ts';
import { reconcile, type Flags } from './installer/reconcile.ts';
import { findUnserved, UNSERVED_ADVICE } from './installer/registry.ts';

export function addSyncCommand(program: Command): void {
  const command = program
    .command('sync')
    .description('Make the installed skills exactly what the lock file lists')
    .option(
      '--check',
      'change nothing, and exit 1 if anything differs, is recalled or is not served',
    );
  withChangeOptions(command).action((flags: Flags & { check?: boolean }) =>
    flags.check ? checkSync(flags) : withMutex(sync)(flags),
  );
}

async function sync(flags: Flags): Promise<void> {
  const { before, context, remote, outcome } = await startWithRecalls(flags);
  const unserved = await findUnserved(remote, context);
  const leaves = ({ name, entry }: Step) => entry !== undefined && unserved.has(name);
  outcome.changes.push(
    ...(await reconcile(context, remote, { lock: context.lock, leaves }, flags)),
  );
  // This fails even where the skill is installed already, since the lock file would fail on every
  // other machine.
  if (unserved.size > 0) {
    const specs = [...unserved].map(([name, { version }]) => `${name}@${version}`).join(', ');
    const message = `The lock file lists ${specs}, which ${remote.server} does not serve. It may be unpublished, rolled back or deleted.`;
    outcome.failures.push(reportedFailure('skill_not_served', `${message} ${UNSERVED_ADVICE}`));
  }
  finish(before, outcome, flags.json);
}
