import { useQuery } from '@pinia/colada';
import { api } from '../api.ts';
export function useBackups() {
  // Each backup is a job, and is announced as one.
  return useQuery({ key: ['jobs', 'backups'], query: () => api.backups.get({}) });
}
