import type { routes } from '#shared/platform/contract.ts';
import type { jobRoutesFor } from '#shared/platform/jobs/routes.ts';
import { client, type Client } from './api-client.ts';

/** The routes that this domain may call, as typed functions: `api.jobs.retry({ id })`. */
export const api = client as Client<typeof routes & { jobs: ReturnType<typeof jobRoutesFor> }>;
