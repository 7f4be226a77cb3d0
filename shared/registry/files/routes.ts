import { z } from 'zod';
import { defineRoutes } from '#shared/platform/api/route.ts';
import { blobSchema } from '#shared/platform/files/manifest.ts';

export const fileRoutes = defineRoutes({
  store: {
    method: 'POST',
    path: '/admin/v1/blobs',
    access: 'admin',
    summary: "Store a file's content, for a draft to refer to within the hour",
    upload: { mediaType: 'application/octet-stream', schema: z.file() },
    response: blobSchema,
    statuses: [201],
  },
  read: {
    method: 'GET',
    path: '/admin/v1/blobs/:sha256',
    access: 'admin',
    summary: "Download a file's content by its hash",
    response: 'bytes',
  },
});
