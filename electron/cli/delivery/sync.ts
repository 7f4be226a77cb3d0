import type { Command } from 'commander';
import { checkSync } from './installer/check.ts';
import { startWithRecalls } from './installer/follow-recalls.ts';
import { withMutex } from './installer/mutex.ts';
import { withChangeOptions } from './installer/options.ts';
import { finish, reportedFailure } from './installer/outcome.ts';
import type { Step } from './installer/plan.ts';
import { reconcile, type Flags } from './installer/reconcile.ts';
import { findUnserved, unservedFailure } from './installer/registry.ts';
import { stepsToSync } from './plugins/goals.ts';
import { takeSteps } from './plugins/reconcile.ts';

export function addSyncCommand(program: Command): void {
  const command = program
    .command('sync')
    .description('Make the installed skills and plugins exactly what the lock file lists')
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
  const plugins = await stepsToSync(context, remote, flags, outcome);
  const leaves = ({ name, entry }: Step) => entry !== undefined && unserved.has(name);
  outcome.changes.push(
    ...(await reconcile(context, remote, { lock: context.lock, leaves }, flags)),
  );
  outcome.changes.push(...(await takeSteps(context, remote, plugins, flags)));
  if (unserved.size > 0) {
    outcome.failures.push(reportedFailure(...unservedFailure(remote, unserved)));
  }
  finish(before, outcome, flags.json);
}
