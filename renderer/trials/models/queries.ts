import { useQuery } from '@pinia/colada';
import { computed, reactive } from 'vue';
import { loadAll } from '#renderer/platform/pages.ts';
import type { ModelKind } from '#shared/trials/models/schemas.ts';
import { api } from '../api.ts';

/** The models that the viewer may use. */
export function useModels() {
  const { data } = useQuery({
    key: ['models', 'usable'],
    query: () => loadAll((query) => api.models.listUsable({ query })),
  });
  return reactive({
    isEmpty: computed(() => data.value?.length === 0),
    of: (kind: ModelKind | '*') =>
      data.value?.filter((model) => kind === '*' || model.kind === kind) ?? [],
  });
}

export function useModelSettings(conversationId?: string) {
  return useQuery({
    key: ['models', 'settings', conversationId ?? ''],
    query: () => api.models.settings({ query: { conversationId } }),
  }).data;
}

/** The viewer's allowance and their use of it. An admin has none. */
export function useOwnUsage() {
  const { data } = useQuery({ key: ['models', 'usage'], query: () => api.models.ownUsage({}) });
  return computed(() => {
    const { value: usage } = data;
    if (typeof usage?.dailyTokens !== 'number') return undefined;
    return { ...usage, dailyTokens: usage.dailyTokens };
  });
}
