import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import { ApiError } from '#renderer/app/errors.ts';
import type { Sharing } from '#shared/sharing/routes.ts';

/** For the owner only. */
export function useSharing() {
  return useQuery({ key: ['sharing', 'state'], query: () => api.sharing.get({}), staleTime: 0 });
}

export function faultOf({ error }: Sharing): ApiError | undefined {
  return error ? new ApiError(0, error) : undefined;
}
