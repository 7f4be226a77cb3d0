import { pageOf } from '#shared/platform/api/list.ts';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { skillDetailSchema } from '../skills/schemas.ts';
import {
  draftChangeSchema,
  draftChecksSchema,
  draftQuerySchema,
  draftSaveSchema,
  draftSchema,
  draftSummarySchema,
  mergedDraftSchema,
  newDraftSchema,
  revisionSchema,
} from './schemas.ts';

export const draftRoutes = defineRoutes({
  list: {
    method: 'GET',
    path: '/admin/v1/skill-drafts',
    access: 'admin',
    summary: 'List the drafts that hold edits',
    query: draftQuerySchema,
    response: pageOf(draftSummarySchema),
  },
  open: {
    method: 'POST',
    path: '/admin/v1/skills/:id/draft',
    access: 'admin',
    summary: "Get the caller's draft on a skill's latest version, starting one if need be",
    response: draftSchema,
  },
  create: {
    method: 'POST',
    path: '/admin/v1/skill-drafts',
    access: 'admin',
    summary: 'Start a draft from stored files',
    body: newDraftSchema,
    response: draftSchema,
    statuses: [201],
  },
  get: {
    method: 'GET',
    path: '/admin/v1/skill-drafts/:id',
    access: 'admin',
    summary: 'Read a draft with its manifest',
    response: draftSchema,
  },
  update: {
    method: 'PUT',
    path: '/admin/v1/skill-drafts/:id',
    access: 'admin',
    summary: "Replace a draft's files",
    body: draftChangeSchema,
    response: draftSchema,
  },
  checks: {
    method: 'GET',
    path: '/admin/v1/skill-drafts/:id/checks',
    access: 'admin',
    summary: 'Check a draft as a push is checked, and estimate its token cost',
    response: draftChecksSchema,
  },
  merge: {
    method: 'POST',
    path: '/admin/v1/skill-drafts/:id/merge',
    access: 'admin',
    summary: "Move a displaced draft's edits onto the latest version",
    body: revisionSchema,
    response: mergedDraftSchema,
  },
  save: {
    method: 'POST',
    path: '/admin/v1/skill-drafts/:id/save',
    access: 'admin',
    summary: 'Turn a draft into the next version',
    body: draftSaveSchema,
    response: skillDetailSchema,
  },
  discard: {
    method: 'DELETE',
    path: '/admin/v1/skill-drafts/:id',
    access: 'admin',
    summary: 'Discard a draft',
    response: 'none',
  },
});
