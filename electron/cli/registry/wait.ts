import { setTimeout as sleep } from 'node:timers/promises';
import { InvalidArgumentError, Option } from 'commander';
import { pushRoutes, type Submission } from '#shared/registry/submissions/push-routes.ts';
import { call, type Remote } from '../identity/connection/call.ts';
import { serverIssuedKey } from '../identity/connection/remote.ts';
import { Failure, isFailure } from '../platform/failure.ts';
import { countOf, printJson, say } from '../platform/output.ts';
import { exitCodeOf, printVerdict } from './report.ts';

export interface WaitFlags {
  wait?: boolean;
  timeout?: number;
  json?: boolean;
}

const POLL_MS = 2000;
const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000 };

export const waitOptions = () =>
  [
    new Option('--wait', 'follow the review, and print the verdict'),
    new Option('--timeout <time>', 'stop waiting after this, as in 90, 90s, 10m or 2h')
      .argParser(parseTime)
      .implies({ wait: true }),
    new Option('--json', 'print the submission as JSON'),
  ] as const;

function parseTime(typed: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d+)?)([smh])?$/.exec(typed) ?? [];
  if (!amount) throw new InvalidArgumentError('Give seconds, or a time such as 10m or 2h.');
  return Number(amount) * UNIT_MS[(unit ?? 's') as keyof typeof UNIT_MS];
}

/** Waits if asked to, prints the JSON if asked to, and sets the exit code. */
export async function finishSubmission(
  remote: Remote,
  submission: Submission,
  flags: WaitFlags,
): Promise<void> {
  const last = flags.wait ? await follow(remote, submission, flags) : submission;
  if (flags.json) printJson(last);
  process.exitCode = exitCodeOf(last, flags.wait ?? false);
}

async function follow(remote: Remote, first: Submission, { timeout = Infinity, json }: WaitFlags) {
  const pendingOf = ({ items }: Submission) => items.filter(({ status }) => status === 'pending');
  const deadline = Date.now() + timeout;
  let [known, isAway] = [first, false];
  if (pendingOf(known).length > 0) {
    say(
      `Waiting for the review of ${countOf(pendingOf(known).length, 'skill')}. Ctrl+C stops waiting, not the review.`,
    );
  }

  while (pendingOf(known).length > 0 && Date.now() < deadline) {
    await sleep(Math.min(POLL_MS, deadline - Date.now()));
    const next = await read(remote, first.id ?? '', isAway);
    if (!next && !isAway) say(`${remote.server} is not answering. Still waiting…`);
    isAway = !next;
    if (!next) continue;

    for (const { id, name } of pendingOf(known)) {
      const item = next.items.find((other) => other.id === id);
      if (!item) {
        throw new Failure(
          'noVerdict',
          'item_deleted',
          `The record of ${name} was deleted before its verdict could be read.`,
        );
      }
      if (item.status !== 'pending' && !json) printVerdict(item);
    }
    known = next;
  }
  if (pendingOf(known).length > 0) {
    say(`No verdict yet. To go on waiting: skilldesk status ${first.id ?? ''} --wait`);
  }
  return known;
}

/**
 * Reads the submission, or gives undefined while the registry is away. Whatever answers at its
 * address afterwards must prove itself again.
 */
async function read(remote: Remote, id: string, wasAway: boolean): Promise<Submission | undefined> {
  try {
    if (wasAway && !(await serverIssuedKey(remote, remote.key ?? '', true))) {
      throw new Failure('server', 'key_not_known', `${remote.server} no longer knows your key.`);
    }
    return await call(remote, pushRoutes.get, { params: { id }, once: true });
  } catch (error) {
    if (isFailure(error, 'unreachable', 'busy')) return undefined;
    if (isFailure(error, 'submission_not_found')) {
      throw new Failure('noVerdict', error.code, error.message);
    }
    throw error;
  }
}
