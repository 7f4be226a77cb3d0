import { useQuery } from '@pinia/colada';
import { ApiError } from '#renderer/platform/errors.ts';
import type { Sharing } from '#shared/identity/sharing/routes.ts';
import { api } from '../api.ts';

/** For the owner only. */
export function useSharing() {
  return useQuery({ key: ['sharing', 'state'], query: () => api.sharing.get({}), staleTime: 0 });
}

export function faultOf({ error }: Sharing): ApiError | undefined {
  return error ? new ApiError(0, error) : undefined;
}
