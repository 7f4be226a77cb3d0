import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { FIELD_PROBLEMS } from '#shared/platform/errors/field-messages.ts';

const INDEX = '.well-known/agent-skills/index.json';
const inPath = { access: 'install', response: 'protocol' } as const;
/** The routes of the protocols that other clients speak. */
export const channelRoutes = defineRoutes({
  index: {
    ...inPath,
    method: 'GET',
    path: `/t/:token/${INDEX}`,
    summary: 'The well-known index of all published, listed skills',
  },
  skillIndex: {
    ...inPath,
    method: 'GET',
    path: `/t/:token/s/:name/${INDEX}`,
    summary: 'The index of one skill',
  },
  pinnedIndex: {
    ...inPath,
    method: 'GET',
    path: `/t/:token/s/:name/:version/${INDEX}`,
    summary: 'The index of one version of one skill',
  },
  archive: {
    ...inPath,
    method: 'GET',
    path: '/t/:token/s/:name/:version/skill.zip',
    summary: 'Download a version',
  },
  gitRefs: {
    ...inPath,
    method: 'GET',
    path: '/t/:token/marketplace.git/info/refs',
    summary: "The plugin marketplace, by git's smart HTTP",
    query: z.object({
      service: z.literal('git-upload-pack', FIELD_PROBLEMS.git_clone_only),
    }),
  },
  gitUpload: {
    ...inPath,
    method: 'POST',
    path: '/t/:token/marketplace.git/git-upload-pack',
    summary: 'The second step of a clone or a fetch',
  },
});
