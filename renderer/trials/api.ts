import type { api as earlier } from '#renderer/platform/api.ts';
import { client, type Client } from '#renderer/platform/api-client.ts';
import type { routes } from '#shared/trials/contract.ts';

/** The routes that this domain may call, as typed functions: `api.jobs.retry({ id })`. */
export const api = client as Client<typeof routes> & typeof earlier;
