import { computed } from 'vue';
import { useRoute, useRouter, type LocationQueryRaw } from 'vue-router';

/** Changes some of the URL's query values, without adding to the history. Empty ones are dropped. */
export function useUrlUpdate() {
  const router = useRouter();
  return (changes: Record<string, string | number | undefined>) => {
    const merged = Object.entries({ ...router.currentRoute.value.query, ...changes });
    const query: LocationQueryRaw = Object.fromEntries(merged.filter(([, value]) => value));
    return router.replace({ query });
  };
}

/** Binds one query value of the URL, as text that can be set. It is empty when absent. */
export function useUrlValue(name: string) {
  const route = useRoute();
  const update = useUrlUpdate();
  return computed({
    get: () => (typeof route.query[name] === 'string' ? route.query[name] : ''),
    set: (value) => void update({ [name]: value }),
  });
}
