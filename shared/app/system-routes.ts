import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';

export const systemRoutes = defineRoutes({
  health: {
    method: 'GET',
    path: '/healthz',
    access: 'public',
    summary: 'Check that the server is up',
    response: z.object({ status: z.literal('ok'), version: z.string() }),
  },
  openApi: {
    method: 'GET',
    path: '/openapi.json',
    access: 'public',
    summary: 'Describe this API',
    response: z.unknown(),
  },
});
