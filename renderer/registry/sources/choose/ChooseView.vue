<!-- Changes what a followed source takes, with the same cards as when it was added. -->
<script setup lang="ts">
import { FolderSearch } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { api } from '../../api.ts';
import { isSkipped } from '../entry-state.ts';
import { withIds } from '../matching.ts';
import { useOutcomeToast } from '../outcome.ts';
import { useSource } from '../queries.ts';
import { t as sourceWords } from '../words.ts';
import ChoiceFooter from './ChoiceFooter.vue';
import EntryChooser from './EntryChooser.vue';
import { selectionOf, useTicks } from './ticks.ts';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();

const [route, router] = [useRoute(), useRouter()];
const { data: source } = useSource(() => id);

// This query has no topic, so that nothing moves while someone is ticking.
const { data, error, refetch } = useQuery({
  key: () => ['source-choice', id],
  async query() {
    const [{ url, plugins, include }, entries] = await Promise.all([
      api.sources.get({ id }),
      api.sources.entries({ id }),
    ]);
    const request = { url, plugins, sourceId: id };
    const preview = await api.sources.preview({ body: { ...request, cardsFor: [] } });
    const known = new Map(withIds(entries.data).map((entry) => [entry.id, entry]));
    // An entry that is newer than the last check is taken only by a source that follows all.
    const taken = withIds(preview.entries).filter((row) => {
      const entry = known.get(row.id);
      return entry ? entry.followed && !isSkipped(entry) : !include;
    });
    return { request, preview, known, takesAll: !include, taken: taken.map(({ name }) => name) };
  },
  staleTime: Infinity,
  gcTime: 0,
});

const ticking = useTicks(
  () => id,
  () => ({ scope: data.value?.takesAll ? 'all' : 'ticked', names: data.value?.taken ?? [] }),
);
const entries = computed(() => data.value?.preview.entries ?? []);

async function leave() {
  if (route.name === 'source-choice') await router.push(`/sources/${id}`);
  ticking.forget();
}

const tellOutcome = useOutcomeToast();
const saving = useAction(async () => {
  const skipped = [...(data.value?.known.values() ?? [])].filter(isSkipped).map(({ name }) => name);
  const take = entries.value
    .map(({ name }) => name)
    .filter((name) => ticking.has(name) && skipped.includes(name));
  const { include, skip } = selectionOf(ticking, entries.value);
  const body = { include, skip: skip.filter((name) => !skipped.includes(name)), take };
  tellOutcome(await api.sources.update({ id, body }), 'nothingToReview');
  await leave();
});
</script>

<template>
  <div class="toolbar flex-nowrap px-4">
    <RouterLink :to="`/sources/${id}`" class="shrink-0 text-base text-muted hover:underline">{{
      sourceWords('title')
    }}</RouterLink>
    <span aria-hidden="true" class="text-muted">›</span>
    <h1 class="truncate text-base font-semibold">
      {{ t('chooseTitle', { name: source?.name ?? '' }) }}
    </h1>
  </div>
  <template v-if="data">
    <EntryChooser
      :key="id"
      :preview="data.preview"
      :request="data.request"
      :known="data.known"
      :ticking
    />
    <ErrorNotice :error="saving.error" class="m-2" />
    <ChoiceFooter
      :ticking
      :entries
      :busy="saving.busy"
      :progress="source?.progress"
      @cancel="leave"
    >
      <AppButton variant="primary" :busy="saving.busy" @click="saving.run()">{{
        sourceWords('save')
      }}</AppButton>
    </ChoiceFooter>
  </template>
  <ErrorNotice v-else-if="error" :error class="m-3">
    <AppButton @click="refetch()">{{ t('tryAgain') }}</AppButton>
  </ErrorNotice>
  <EmptyState
    v-else
    :icon="FolderSearch"
    :title="t('reading', { name: source?.name ?? '' })"
    :text="t('readingText')"
    class="relative"
  >
    <LoadingBar />
  </EmptyState>
</template>
