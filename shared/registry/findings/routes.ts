import { z } from 'zod';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { jobSchema } from '#shared/platform/jobs/routes.ts';
import { acceptanceSchema, publishedFindingSchema, newAcceptanceSchema } from './schemas.ts';

const acceptanceQuerySchema = listQuery(['created_at'], 'desc').extend({
  skill: z.string().optional().describe('A name'),
});

export type AcceptanceQuery = z.infer<typeof acceptanceQuerySchema>;

export const findingRoutes = defineRoutes({
  listAccepted: {
    method: 'GET',
    path: '/admin/v1/accepted-findings',
    access: 'admin',
    summary: 'List accepted findings',
    query: acceptanceQuerySchema,
    response: pageOf(acceptanceSchema),
  },
  accept: {
    method: 'POST',
    path: '/admin/v1/accepted-findings',
    access: 'admin',
    summary: 'Accept a finding for a skill, until what it matched changes',
    body: newAcceptanceSchema,
    response: acceptanceSchema,
    statuses: [201],
  },
  reopen: {
    method: 'DELETE',
    path: '/admin/v1/accepted-findings/:id',
    access: 'admin',
    summary: 'Take an acceptance back',
    response: 'none',
  },
  recheck: {
    method: 'POST',
    path: '/admin/v1/library-findings/recheck',
    access: 'admin',
    summary: "Start a job that applies today's checks to every published skill",
    response: jobSchema,
    statuses: [202],
  },
  listPublishedFindings: {
    method: 'GET',
    path: '/admin/v1/library-findings',
    access: 'admin',
    summary:
      'List the dangers and warnings of the last re-check that are published and not accepted',
    query: listQuery(['level'], 'asc'),
    response: pageOf(publishedFindingSchema),
  },
});
