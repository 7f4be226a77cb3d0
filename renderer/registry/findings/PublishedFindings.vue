<script setup lang="ts">
import { RefreshCw } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import JobRow from '#renderer/platform/jobs/JobRow.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatTime } from '#renderer/ui/format.ts';
import VirtualList from '#renderer/ui/VirtualList.vue';
import type { PublishedFinding } from '#shared/registry/findings/schemas.ts';
import { api } from '../api.ts';
import KindBadge from '../kinds/KindBadge.vue';
import FindingAction from './FindingAction.vue';
import FindingRow from './FindingRow.vue';
import { t } from './words.ts';

const router = useRouter();
const { data: job } = useQuery({
  key: ['jobs', 'recheck'],
  query: async () =>
    (await api.jobs.list({ query: { jobType: 'library.recheck', limit: 1 } })).data[0] ?? null,
});
const isUnderWay = computed(
  () => job.value?.status === 'pending' || job.value?.status === 'running',
);
const list = usePagedList(
  () => ['findings', 'library'],
  (query) => api.findings.listPublishedFindings({ query }),
);
const recheck = useAction(() => api.findings.recheck({}));

function open({ skill, finding }: PublishedFinding) {
  const query = { version: skill.version, file: finding.path, line: finding.line };
  return router.push({ name: 'skills', params: { id: skill.id }, query });
}
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('library') }}</h2>
      <AppButton :icon="RefreshCw" :busy="recheck.busy || isUnderWay" @click="recheck.run()">{{
        t('recheck')
      }}</AppButton>
    </div>
    <p class="text-muted">{{ t('libraryText') }}</p>
    <ErrorNotice :error="recheck.error ?? list.error" />
    <p v-if="job?.status === 'succeeded'" role="status">
      {{ t('rechecked', { count: Number(job.result?.skills), time: formatTime(job.updatedAt) }) }}
      {{ t(list.isEmpty ? 'noneOpen' : 'openCount', { count: list.total }) }}
    </p>
    <JobRow v-else-if="job" :job />
    <VirtualList
      v-if="list.total > 0"
      v-slot="{ row }"
      :source="list"
      :label="t('library')"
      :row-height="64"
      class="max-h-96 flex-none rounded-lg border"
    >
      <div class="border-b p-1.5">
        <p class="px-2 font-medium">
          {{ row.skill.name }} v{{ row.skill.version }} <KindBadge :kind="row.skill.kind" />
        </p>
        <div class="flex items-start">
          <FindingRow :finding="row.finding" leads @open="open(row)" />
          <FindingAction
            :key="row.finding.fingerprint"
            :finding="row.finding"
            :kind="row.skill.kind"
            :skill="row.skill.name"
          />
        </div>
      </div>
    </VirtualList>
  </section>
</template>
