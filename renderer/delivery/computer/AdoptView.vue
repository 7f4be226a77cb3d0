<!-- Reads the paths in the URL, or without any all that is unmanaged, and lets the owner adopt them. -->
<script setup lang="ts">
import { FolderSearch } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { RouterLink, useRoute } from 'vue-router';
import { describeError } from '#renderer/platform/errors.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { isAdoptable } from '#shared/delivery/computer/adoptable.ts';
import { api } from '../api.ts';
import AdoptionList from './AdoptionList.vue';
import { t } from './words.ts';

const route = useRoute();
const given = computed(() => [route.query.path ?? []].flat().map(String));

// This query has no topic and is never stale, since reading again would throw away the choices that
// were made.
const { data: candidates, error } = useQuery({
  key: () => ['candidates', ...given.value],
  async query() {
    const unmanaged = async () =>
      (await api.computer.scan({ query: { watch: false } })).copies
        .filter(isAdoptable)
        .map(({ path }) => path);
    const paths = given.value.length > 0 ? given.value : await unmanaged();
    return paths.length > 0 ? (await api.computer.candidates({ body: { paths } })).candidates : [];
  },
  enabled: () => route.name === 'adopt',
  staleTime: Infinity,
  gcTime: 0,
});
</script>

<template>
  <AdoptionList v-if="candidates?.length" :key="given.join()" :candidates />
  <EmptyState
    v-else
    :icon="FolderSearch"
    :title="t(error || candidates ? 'nothingToAdopt' : 'reading')"
    :text="error ? describeError(error) : ''"
  >
    <h1 class="sr-only">{{ t('adoptTitle') }}</h1>
    <RouterLink v-if="error || candidates" to="/computer" class="link">{{ t('back') }}</RouterLink>
    <LoadingBar v-else />
  </EmptyState>
</template>
