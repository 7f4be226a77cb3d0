<script setup lang="ts">
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { api } from '../api.ts';
import { whyQuiet } from './describe.ts';
import FindingAction from './FindingAction.vue';
import FindingRow from './FindingRow.vue';
import { t } from './words.ts';

const list = usePagedList(
  () => ['findings', 'accepted'],
  (query) => api.findings.listAccepted({ query }),
);
</script>

<template>
  <section v-if="list.total > 0 || list.error" class="section">
    <h2>{{ t('acceptedTitle') }}</h2>
    <ErrorNotice :error="list.error" />
    <VirtualList
      v-slot="{ row }"
      :source="list"
      :label="t('acceptedTitle')"
      :row-height="64"
      class="max-h-96 flex-none rounded-lg border"
    >
      <div class="border-b p-1.5">
        <p class="px-2 font-medium">{{ row.skill }}</p>
        <div class="flex items-start">
          <FindingRow
            :finding="row.finding"
            :leads="false"
            :quiet="whyQuiet({ ...row.finding, acceptance: row })"
          />
          <FindingAction
            :finding="{ ...row.finding, acceptance: row }"
            :skill="row.skill"
            :kind="row.kind"
          />
        </div>
      </div>
    </VirtualList>
  </section>
</template>
