import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import {
  newSourceSchema,
  previewRequestSchema,
  previewSchema,
  syncedSourceSchema,
} from './schemas.ts';

const followOfferSchema = z.object({
  url: z.string(),
  ref: z.string().nullable(),
  name: z.string().describe('What the source would be called'),
  skills: z.array(z.object({ id: z.string(), name: z.string(), upstreamName: z.string() })),
});

export type FollowOffer = z.infer<typeof followOfferSchema>;

/** The ways to follow something without first finding out whether a source reads it already. */
export const addingRoutes = defineRoutes({
  add: {
    method: 'POST',
    path: '/admin/v1/sources/add',
    access: 'admin',
    summary: 'Follow an address or, if a source reads it already, add to what that takes',
    body: newSourceSchema,
    response: syncedSourceSchema,
  },
  addByKey: {
    method: 'POST',
    path: '/skills/registry/v1/sources/add',
    access: 'key',
    summary: 'Follow an address with the key of an admin’s machine. Any other key may only ask.',
    body: newSourceSchema.omit({ requestId: true }),
    response: syncedSourceSchema,
  },
  previewByKey: {
    method: 'POST',
    path: '/skills/registry/v1/sources/preview',
    access: 'key',
    summary: 'See what an address holds, with the key of an admin’s machine',
    body: previewRequestSchema.omit({ sourceId: true }),
    response: previewSchema,
  },
  offers: {
    method: 'GET',
    path: '/admin/v1/source-offers',
    access: 'admin',
    summary: 'List where adopted skills came from, if that is not followed',
    response: z.object({ data: z.array(followOfferSchema) }),
  },
});
