import { z } from 'zod';
import { flagSchema } from '#shared/platform/api/fields.ts';
import { listQuery, pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { kindSchema } from '#shared/registry/kinds/kind.ts';
import { skillDetailSchema } from '#shared/registry/skills/schemas.ts';
import { installPageSchema, installQuerySchema } from '../rollout/schemas.ts';
import {
  reportedInstallSchema,
  listedRecallSchema,
  machineCountRequestSchema,
  machineCountSchema,
} from './schemas.ts';

const reportedInstallQuerySchema = listQuery(['version', 'reported_at'], 'asc').extend({
  recalled: flagSchema.optional(),
});

export type ReportedInstallQuery = z.infer<typeof reportedInstallQuerySchema>;

/** The routes that say who has installed what, and that recall versions. */
export const rolloutRoutes = defineRoutes({
  channels: {
    method: 'GET',
    path: '/api/v1/channels',
    access: 'account',
    summary: 'Read which ways of installing this registry can offer',
    response: z.object({
      marketplace: z.boolean().describe('False if its host has no git'),
      renamed: z
        .array(z.object({ kind: kindSchema, name: z.string(), listedAs: z.string() }))
        .optional()
        .describe(
          'What the marketplace lists under another name, since the other kind had it first',
        ),
    }),
  },
  installs: {
    method: 'GET',
    path: '/admin/v1/installs',
    access: 'admin',
    summary: 'List which machines have which skills, and what is behind or recalled',
    query: installQuerySchema,
    response: installPageSchema,
  },
  reportedInstalls: {
    method: 'GET',
    path: '/admin/v1/skills/:id/installs',
    access: 'admin',
    summary: "List where Skilldesk's own installer has reported a skill",
    query: reportedInstallQuerySchema,
    response: pageOf(reportedInstallSchema),
  },
  forgetInstall: {
    method: 'DELETE',
    path: '/admin/v1/skills/:id/installs/:installId',
    access: 'admin',
    summary: 'Forget a report, as for a machine that is gone',
    response: 'none',
  },
  countMachines: {
    method: 'POST',
    path: '/admin/v1/skills/count-machines',
    access: 'admin',
    summary: 'Count the machines that have any of some skills, as before deleting them',
    body: machineCountRequestSchema,
    response: machineCountSchema,
  },
  recalls: {
    method: 'GET',
    path: '/admin/v1/recalls',
    access: 'admin',
    summary: 'List the recalls that stand, also those whose skills were deleted',
    query: listQuery(['recalled_at'], 'desc'),
    response: pageOf(listedRecallSchema),
  },
  recalledInstalls: {
    method: 'GET',
    path: '/admin/v1/recalls/:digest/installs',
    access: 'admin',
    summary: 'List where recalled files have yet to be replaced',
    query: reportedInstallQuerySchema,
    response: pageOf(reportedInstallSchema),
  },
  forgetRecalledInstall: {
    method: 'DELETE',
    path: '/admin/v1/recalls/:digest/installs/:installId',
    access: 'admin',
    summary: 'Forget a report of recalled files, as for a machine that is gone',
    response: 'none',
  },
  liftRecallByDigest: {
    method: 'DELETE',
    path: '/admin/v1/recalls/:digest',
    access: 'admin',
    summary: 'Take a recall back, whether or not its skill still exists',
    response: 'none',
  },
  recall: {
    method: 'PUT',
    path: '/admin/v1/skills/:id/versions/:version/recall',
    access: 'admin',
    summary: 'Stop serving a version, and have the installer replace or quarantine it',
    body: z.strictObject({ reason: z.string().trim().min(1).max(1000) }),
    response: skillDetailSchema,
  },
  liftRecall: {
    method: 'DELETE',
    path: '/admin/v1/skills/:id/versions/:version/recall',
    access: 'admin',
    summary: 'Take a recall back. The version is not published again by this.',
    response: skillDetailSchema,
  },
});
