import { z } from 'zod';
import { timeSchema } from '../api/fields.ts';
import { listQuery, pageOf } from '../api/list.ts';
import { defineRoutes } from '../api/route.ts';
import { errorDetailsSchema } from '../errors/app-error.ts';

export const JOB_TYPES = [
  'webhook.deliver',
  'files.sweep',
  'mcp.refresh',
  'computer.update',
  'library.recheck',
  'triggers.run',
  'backup.create',
] as const;

export const JOB_STATUSES = [
  'pending',
  'running',
  'retry_waiting',
  'succeeded',
  'dead_letter',
  'cancelled',
] as const;

export const jobSchema = z.object({
  id: z.string(),
  jobType: z.enum(JOB_TYPES),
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
  jobType: z.enum(JOB_TYPES).optional(),
  scopeKey: z.string().optional().describe("A webhook's id gives its deliveries"),
});

export type Job = z.infer<typeof jobSchema>;
export type JobType = Job['jobType'];
export type JobQuery = z.infer<typeof jobQuerySchema>;

export function canRetry({ status }: Job): boolean {
  return status !== 'running' && status !== 'succeeded';
}

export function canCancel({ status, recurring }: Job): boolean {
  return !recurring && ['pending', 'running', 'retry_waiting'].includes(status);
}

export const jobRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/jobs',
    access: 'admin',
    summary: 'List background jobs',
    query: jobQuerySchema,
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
