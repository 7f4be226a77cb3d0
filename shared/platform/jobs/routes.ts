import { z } from 'zod';
import { timeSchema } from '../api/fields.ts';
import { listQuery, pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';
import type { JobType } from '../contract-types.ts';
import { errorDetailsSchema } from '../errors/app-error.ts';

export const JOB_STATUSES = [
  'pending',
  'running',
  'retry_waiting',
  'succeeded',
  'dead_letter',
  'cancelled',
] as const;

const jobTypeSchema = z.string() as z.ZodType<JobType, JobType>;

export const jobSchema = z.object({
  id: z.string(),
  jobType: jobTypeSchema,
  subject: z.string().describe('What it is about, for people'),
  scopeType: z.string(),
  scopeKey: z.string().describe('Jobs of one scope run one at a time'),
  status: z.enum(JOB_STATUSES),
  recurring: z.boolean(),
  attemptCount: z.int(),
  maxAttempts: z.int(),
  availableAt: timeSchema,
  startedAt: timeSchema.nullable(),
  finishedAt: timeSchema.nullable(),
  progressCurrent: z.int(),
  progressTotal: z.int().nullable(),
  result: z.record(z.string(), z.unknown()).nullable(),
  lastError: z.string().nullable(),
  lastErrorCode: z.string().nullable(),
  lastErrorDetails: errorDetailsSchema.nullable(),
  createdAt: timeSchema,
  updatedAt: timeSchema,
});

const jobQuerySchema = listQuery(['created_at', 'updated_at'], 'desc').extend({
  status: z.enum(JOB_STATUSES).optional(),
  jobType: jobTypeSchema.optional(),
  scopeKey: z.string().optional().describe("A webhook's id gives its deliveries"),
});

export type Job = z.infer<typeof jobSchema>;
export type JobQuery = z.infer<typeof jobQuerySchema>;

export function canRetry({ status }: Job): boolean {
  return status !== 'running' && status !== 'succeeded';
}

export function canCancel({ status, recurring }: Job): boolean {
  return !recurring && ['pending', 'running', 'retry_waiting'].includes(status);
}

/** The app makes these routes, since only it knows every domain's types of job. */
export function jobRoutesFor(jobTypes: JobType[]) {
  return defineRoutes({
    list: {
      method: 'GET',
      path: '/admin/v1/jobs',
      access: 'admin',
      summary: 'List background jobs',
      query: jobQuerySchema.extend({ jobType: z.enum(jobTypes).optional() }),
      response: pageOf(jobSchema),
    },
    get: {
      method: 'GET',
      path: '/admin/v1/jobs/:id',
      access: 'admin',
      summary: 'Read a job',
      response: jobSchema,
    },
    retry: {
      method: 'POST',
      path: '/admin/v1/jobs/:id/retry',
      access: 'admin',
      summary: 'Run a failed, waiting or cancelled job now',
      response: jobSchema,
    },
    cancel: {
      method: 'POST',
      path: '/admin/v1/jobs/:id/cancel',
      access: 'admin',
      summary: 'Cancel a job, and stop it if it is running',
      response: jobSchema,
    },
  });
}
