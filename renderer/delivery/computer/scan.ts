import { useQuery } from '@pinia/colada';
import { useIntervalFn } from '@vueuse/core';
import { WATCH_MS } from '#shared/delivery/computer/watching.ts';
import { api } from '../api.ts';

/** Each scan has the server watch the folders for a while, and announce what other programs change. */
export function useComputer() {
  const query = useQuery({
    key: ['installs', 'computer'],
    query: () => api.computer.scan({ query: {} }),
    staleTime: 0,
  });
  useIntervalFn(() => void query.refetch(), WATCH_MS / 2);
  return query;
}

export function adoptionOf(paths: string[]) {
  return { name: 'adopt', query: { path: paths } };
}
