<script setup lang="ts">
import VirtualList from '#renderer/ui/VirtualList.vue';
import type { JobQuery } from '#shared/platform/jobs/routes.ts';
import { api } from '../api.ts';
import ErrorNotice from '../ErrorNotice.vue';
import { usePagedList } from '../paged-list.ts';
import JobRow from './JobRow.vue';
import { t } from './words.ts';

const { filter } = defineProps<{ label: string; filter: Partial<JobQuery> }>();

const list = usePagedList(
  () => ['jobs', JSON.stringify(filter)],
  (page) => api.jobs.list({ query: { ...page, ...filter } }),
);
</script>

<template>
  <ErrorNotice :error="list.error" />
  <p v-if="list.isEmpty" class="text-muted">{{ t('none') }}</p>
  <div v-else class="flex max-h-[65vh] flex-col overflow-hidden rounded-lg border">
    <VirtualList v-slot="{ row }" :source="list" :label :row-height="56" class="-mb-px flex-auto!"
      ><JobRow :job="row"
    /></VirtualList>
  </div>
</template>
