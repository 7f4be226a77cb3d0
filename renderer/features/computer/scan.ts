import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';

/** Read again whenever the window is come back to, since other programs change these folders. */
export function useComputer() {
  return useQuery({
    key: ['installs', 'computer'],
    query: () => api.computer.scan({}),
    staleTime: 0,
  });
}

export function adoptionOf(paths: string[]) {
  return { name: 'adopt', query: { path: paths } };
}
