import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { api } from '../api.ts';

/** The second reader's setting. It is null while that is off, and undefined until it is known. */
export function useReader() {
  const { data, error } = useQuery({
    key: ['readings', 'reader'],
    query: () => api.secondReader.state({}),
  });
  return { reader: computed(() => data.value?.reader), error };
}
