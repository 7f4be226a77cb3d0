import { z } from 'zod';
import { flagSchema, numberParameter } from '#shared/platform/api/fields.ts';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import {
  listedSkillSchema,
  restorationSchema,
  skillDetailSchema,
  skillQuerySchema,
  versionComparisonSchema,
  versionDetailSchema,
  versionQuerySchema,
  versionSchema,
} from './schemas.ts';

const versionParameter = numberParameter.optional().describe('The latest by default');

export const skillRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/skills',
    access: 'admin',
    summary: 'List or search skills',
    query: skillQuerySchema,
    response: pageOf(listedSkillSchema),
  },
  get: {
    method: 'GET',
    path: '/admin/v1/skills/:id',
    access: 'admin',
    summary: 'Read a skill',
    response: skillDetailSchema,
  },
  versions: {
    method: 'GET',
    path: '/admin/v1/skills/:id/versions',
    access: 'admin',
    summary: "List a skill's versions with their origins",
    query: versionQuerySchema,
    response: pageOf(versionSchema),
  },
  version: {
    method: 'GET',
    path: '/admin/v1/skills/:id/versions/:version',
    access: 'admin',
    summary: 'Read a version with its manifest',
    response: versionDetailSchema,
  },
  compare: {
    method: 'GET',
    path: '/admin/v1/skills/:id/diff',
    access: 'admin',
    summary: 'Compare two versions',
    query: z.object({
      from: numberParameter.optional().describe('The one before `to` by default; 0 for none'),
      to: versionParameter,
      patches: flagSchema.default(true),
    }),
    response: versionComparisonSchema,
  },
  file: {
    method: 'GET',
    path: '/admin/v1/skills/:id/file',
    access: 'admin',
    summary: 'Download one file of a version',
    query: z.object({ path: z.string(), version: versionParameter }),
    response: 'bytes',
  },
  export: {
    method: 'GET',
    path: '/admin/v1/skills/:id/export',
    access: 'admin',
    summary: 'Download a version as a zip with SKILL.md at its root',
    query: z.object({
      version: numberParameter.optional().describe('By default, the latest that is not withdrawn'),
    }),
    response: 'bytes',
  },
  restore: {
    method: 'POST',
    path: '/admin/v1/skills/:id/restore',
    access: 'admin',
    summary: "Make the next version from an earlier one's files",
    body: restorationSchema,
    response: skillDetailSchema,
  },
  publish: {
    method: 'POST',
    path: '/admin/v1/skills/:id/publish',
    access: 'admin',
    summary: 'Publish a version, by default the latest that is not withdrawn',
    body: z.strictObject({ version: z.int().min(1).optional() }).nullish(),
    response: skillDetailSchema,
  },
  unpublish: {
    method: 'POST',
    path: '/admin/v1/skills/:id/unpublish',
    access: 'admin',
    summary: 'Stop publishing a skill',
    response: skillDetailSchema,
  },
});
