<!-- Which machines hold which version of a skill, or the files of one recall. -->
<script setup lang="ts">
import { Ban, Laptop, X } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { personName } from '#renderer/platform/person-name.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { ReportedInstallQuery } from '#shared/delivery/channels/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { of } = defineProps<{ of: { id: string } | { digest: string } }>();

const key = 'id' in of ? of.id : of.digest;
const load = (query: Partial<ReportedInstallQuery>) =>
  'id' in of
    ? api.rollout.reportedInstalls({ ...of, query })
    : api.rollout.recalledInstalls({ ...of, query });

const { data: behind } = useQuery({
  key: ['installs', 'behind', key],
  query: async () => (await load({ recalled: true, limit: 1 })).meta.total,
  enabled: 'id' in of,
});
const onlyBehind = ref(false);
const recalled = computed(() => (onlyBehind.value && behind.value ? true : undefined));
const list = usePagedList(
  () => ['installs', 'reported', key, recalled.value ?? false],
  (page) => load({ ...page, recalled: recalled.value }),
);
const forgetting = useQuickAction((installId: string) =>
  'id' in of
    ? api.rollout.forgetInstall({ ...of, installId })
    : api.rollout.forgetRecalledInstall({ ...of, installId }),
);
const columns = computed(() => [
  { title: t('machine'), width: '1fr' },
  { title: t('place'), width: '1.4fr' },
  { title: t('version'), width: '7rem' },
  { title: t('reported'), width: '6rem' },
  { title: t('forget'), width: '1.75rem', hideTitle: true },
]);
</script>

<template>
  <ErrorNotice :error="list.error" class="m-3" />
  <EmptyState
    v-if="list.isEmpty"
    :icon="Laptop"
    :title="t('id' in of ? 'noInstalls' : 'noneBehind')"
    :text="t('onlyOurs')"
  />
  <template v-else>
    <AppNotice v-if="behind" tone="warning" class="m-3">
      {{ t('behind', { count: behind }) }}
      <template #action>
        <CheckboxField v-model="onlyBehind" :label="t('onlyThose')" />
      </template>
    </AppNotice>
    <VirtualTable v-slot="{ row }" :source="list" :label="t('installs')" :row-height="46" :columns>
      <div role="cell">
        <p class="truncate font-medium">{{ row.machine }}</p>
        <p class="truncate text-xs text-muted">{{ personName({ name: row.holder }) }}</p>
      </div>
      <div role="cell" class="flex"><PathLabel :path="row.place || t('userLevel')" /></div>
      <div role="cell" class="flex items-center gap-2">
        v{{ row.version }}
        <StatusBadge v-if="row.recalled" :icon="Ban" tone="danger">{{ t('recalled') }}</StatusBadge>
      </div>
      <div role="cell" class="text-xs text-muted"><TimeAgo :time="row.reportedAt" /></div>
      <div role="cell">
        <AppButton variant="quiet" :icon="X" :label="t('forget')" @click="forgetting.run(row.id)" />
      </div>
    </VirtualTable>
    <p class="border-t px-4 py-2 text-xs text-muted">{{ t('onlyOurs') }}</p>
  </template>
</template>
