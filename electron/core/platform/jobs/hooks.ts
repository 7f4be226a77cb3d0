import type { Acting } from '../audit/record.ts';
import { defineHook, defineQuestion } from '../hooks.ts';
import type { JobRow } from './tables.ts';

/** Asks for the account that jobs are stored under. */
export const jobAccountId = defineQuestion<undefined, string>('jobAccountId');

/** An admin is retrying or cancelling a job. A listener throws if the job's own rule forbids them. */
export const jobRetriedOrCancelled = defineHook<{
  actor: Acting;
  job: Pick<JobRow, 'jobType' | 'scopeKey'>;
  action: 'retry' | 'cancel';
}>('jobRetriedOrCancelled');

/** Stored times may lie in the future. It is emitted at each start, and whenever the clock goes back. */
export const clockWentBack = defineHook<{ now: number }>('clockWentBack');
