<!-- What a source held at its last check, and what became of each here. -->
<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink, useRouter } from 'vue-router';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { useWholeList } from '#renderer/platform/whole-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import TextField from '#renderer/ui/TextField.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { Source } from '#shared/registry/sources/schemas.ts';
import { urgencyOf } from './entry-state.ts';
import EntryCells from './EntryCells.vue';
import { matching, withIds } from './matching.ts';
import { inboxOf } from './outcome.ts';
import { useEntries } from './queries.ts';
import { t } from './words.ts';

const { source } = defineProps<{ source: Source }>();

const [router, search] = [useRouter(), useUrlValue('find')];
const { data: entries, error } = useEntries(() => source.id);
const sorted = computed(() =>
  withIds(entries.value ?? []).sort((a, b) => urgencyOf(b) - urgencyOf(a)),
);
const list = useWholeList(() => matching(sorted.value, search.value));
const columns = computed(() => [
  { title: t('name'), width: '3fr' },
  { title: t('folder'), width: '1.5fr' },
  { title: t('here'), width: '10rem' },
]);
</script>

<template>
  <div class="toolbar gap-x-3 px-4">
    <h3 class="font-semibold">
      {{
        source.include
          ? t('takesSome', { count: source.counts.followed, total: source.counts.entries })
          : t('takesAll', { count: source.counts.entries })
      }}
    </h3>
    <RouterLink v-if="source.counts.pending > 0" :to="inboxOf(source)" class="link">
      {{ t('reviewPending', { count: source.counts.pending }) }}
    </RouterLink>
    <!-- The page's `/` belongs to the list of sources. -->
    <TextField
      v-model="search"
      type="search"
      :label="t('searchEntries')"
      label-is="hidden"
      :placeholder="t('searchEntries')"
      class="ml-auto w-44"
    />
    <AppButton @click="router.push(`/sources/${source.id}/choose`)">{{ t('choose') }}</AppButton>
  </div>
  <ErrorNotice :error class="m-3" />
  <p v-if="list.isEmpty && search" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
  <VirtualTable
    v-else
    v-slot="{ row }"
    :source="list"
    :label="t('entries')"
    :row-height="50"
    :columns
  >
    <EntryCells :entry="row" :is-syncing="source.progress !== null" />
  </VirtualTable>
</template>
