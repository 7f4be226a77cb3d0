import type { Command } from 'commander';
import { pushRoutes } from '#shared/registry/submissions/push-routes.ts';
import { call } from '../identity/connection/call.ts';
import { connect, serverOption } from '../identity/connection/remote.ts';
import { Failure } from '../platform/failure.ts';
import { printJson } from '../platform/output.ts';
import { printVerdict } from './report.ts';

export function addWithdrawCommand(program: Command): void {
  program
    .command('withdraw')
    .description('Take back what is still pending of a push')
    .argument('[id]', 'a submission (default: the latest with anything pending)')
    .option('--json', 'print the submission as JSON')
    .addOption(serverOption())
    .action(withdraw);
}

async function withdraw(given: string | undefined, flags: { server?: string; json?: boolean }) {
  const remote = await connect(flags.server);
  const id =
    given ??
    (await call(remote, pushRoutes.list, { query: { status: 'pending', limit: '1' } })).data[0]?.id;
  if (id === '') throw new Failure('usage', 'usage', 'The id of the submission is empty.');
  if (!id) {
    throw new Failure('server', 'nothing_to_withdraw', 'Nothing that this key pushed is pending.');
  }

  const submission = await call(remote, pushRoutes.withdraw, { params: { id } });
  if (flags.json) printJson(submission);
  else submission.items.filter(({ status }) => status === 'withdrawn').forEach(printVerdict);
}
