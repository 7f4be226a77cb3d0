import { z } from 'zod';
import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { placeSchema } from '../catalog/entries.ts';
import { kindSchema } from '../kinds/kind.ts';
import {
  bulkChangeSchema,
  catalogChangesSchema,
  changedSchema,
  selectionSchema,
  tagCountSchema,
  tagQuerySchema,
} from './organize-schemas.ts';
import { skillDetailSchema } from './schemas.ts';

/**
 * The routes that organize skills and leave their files alone: tags, order, bulk changes and the
 * trash.
 */
export const organizeRoutes = defineRoutes({
  update: {
    method: 'PATCH',
    path: '/admin/v1/skills/:id',
    access: 'admin',
    summary: "Change a skill's catalog fields or tags",
    body: catalogChangesSchema,
    response: skillDetailSchema,
  },
  move: {
    method: 'POST',
    path: '/admin/v1/skills/:id/move',
    access: 'admin',
    summary: 'Put a skill just before or after another in the catalog',
    body: placeSchema,
    response: skillDetailSchema,
  },
  trash: {
    method: 'DELETE',
    path: '/admin/v1/skills/:id',
    access: 'admin',
    summary: 'Move a skill to the trash',
    response: 'none',
  },
  untrash: {
    method: 'POST',
    path: '/admin/v1/skills/:id/untrash',
    access: 'admin',
    summary: 'Put a skill back from the trash, as it was',
    response: skillDetailSchema,
  },
  emptyTrash: {
    method: 'DELETE',
    path: '/admin/v1/skill-trash',
    access: 'admin',
    summary: 'Delete all that is in the trash for good',
    query: z.object({ kind: kindSchema.optional().describe('Without it, both kinds go') }),
    response: changedSchema,
  },
  bulk: {
    method: 'POST',
    path: '/admin/v1/skills/bulk',
    access: 'admin',
    summary: 'Change many skills: all of them, or none if one cannot be changed',
    body: bulkChangeSchema,
    response: changedSchema,
  },
  export: {
    method: 'POST',
    path: '/admin/v1/skills/export',
    access: 'admin',
    summary: 'Download many skills as members get them: a zip with a folder for each',
    body: selectionSchema,
    response: 'bytes',
  },
  tags: {
    method: 'GET',
    path: '/admin/v1/skill-tags',
    access: 'admin',
    summary: 'List the tags in use, with the number of skills that have each',
    query: tagQuerySchema,
    response: pageOf(tagCountSchema),
  },
});
