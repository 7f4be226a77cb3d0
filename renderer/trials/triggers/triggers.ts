import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import type { Source } from '#shared/trials/playground/sources.ts';
import type { TriggerResult } from '#shared/trials/triggers/routes.ts';
import { api } from '../api.ts';
import { useModels, useModelSettings } from '../models/queries.ts';
import { t } from './words.ts';

export type Candidate = Source & { kind: Exclude<Source['kind'], 'private'> };

/** A draft's `revision` makes it read again, since a run belongs to the files that it ran against. */
export function useTriggers(source: () => Candidate, revision: () => number | undefined) {
  return useQuery({
    key: () => ['triggers', source(), revision() ?? 0],
    query: () => api.triggers.get({ query: source() }),
    placeholderData: (previous) => previous,
  }).data;
}

/** The model for the next run: that of the last, while it can be used, or else the viewer's own choice. */
export function useNextModel(lastId: () => string | undefined) {
  const [models, settings] = [useModels(), useModelSettings()];
  return computed(() => {
    const usable = models.of('chat');
    const withId = (id?: string) => usable.find((model) => model.id === id);
    return withId(lastId()) ?? withId(settings.value?.chat.model?.id) ?? usable[0];
  });
}

export function describeResult({ passed, shouldLoad, loaded }: TriggerResult): string {
  if (passed) return t('passed');
  if (!shouldLoad) return t('unwanted');
  return loaded?.length ? t('instead', { name: loaded.join(', ') }) : t('missed');
}
