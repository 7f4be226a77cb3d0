<!-- Every recall that stands. For a skill that was deleted for good, this is the only way to its recall. -->
<script setup lang="ts">
import { shallowRef } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import VirtualList from '#renderer/ui/VirtualList.vue';
import type { ListedRecall } from '#shared/delivery/channels/schemas.ts';
import { api } from '../api.ts';
import ReportedInstallList from './ReportedInstallList.vue';
import { t } from './words.ts';

const emit = defineEmits<{ close: [] }>();

const list = usePagedList(
  () => ['installs', 'recalls'],
  (query) => api.rollout.recalls({ query }),
);
const [shown, lifting] = [shallowRef<ListedRecall>(), shallowRef<ListedRecall>()];
const named = ({ name, version }: ListedRecall) => ({ name, version });
const lift = ({ digest }: ListedRecall) => api.rollout.liftRecallByDigest({ digest });
</script>

<template>
  <AppDialog v-if="shown" :title="t('yetToAct', named(shown))" wide @close="shown = undefined">
    <div class="flex h-96 flex-col rounded-md border">
      <ReportedInstallList :of="{ digest: shown.digest }" />
    </div>
  </AppDialog>
  <ConfirmDialog
    v-else-if="lifting"
    :title="t('liftTitle', named(lifting))"
    :confirm="t('confirmLift')"
    :action="lift.bind(null, lifting)"
    @close="lifting = undefined"
  >
    <p>{{ t('liftText') }}</p>
  </ConfirmDialog>
  <AppDialog v-else :title="t('recalls')" wide @close="emit('close')">
    <p class="text-muted">{{ t('recallsText') }}</p>
    <ErrorNotice :error="list.error" />
    <div class="flex h-80 flex-col rounded-md border">
      <p v-if="list.isEmpty" class="m-auto text-muted">{{ t('noRecalls') }}</p>
      <VirtualList v-else v-slot="{ row }" :source="list" :label="t('recalls')" :row-height="56">
        <div class="flex items-center gap-3 border-b px-3 py-2">
          <div class="min-w-0 flex-1">
            <p class="flex items-center gap-2">
              <span class="truncate font-medium">{{ row.name }} v{{ row.version }}</span>
              <StatusBadge v-if="!row.skillId">{{ t('skillGone') }}</StatusBadge>
            </p>
            <p class="truncate text-xs text-muted" :title="row.reason">
              <TimeAgo :time="row.recalledAt" /> · {{ row.reason }}
            </p>
          </div>
          <button v-if="row.machines > 0" type="button" class="link" @click="shown = row">
            {{ t('machinesBehind', { count: row.machines }) }}
          </button>
          <span v-else class="text-muted">{{ t('noneBehind') }}</span>
          <AppButton @click="lifting = row">{{ t('liftShort') }}</AppButton>
        </div>
      </VirtualList>
    </div>
  </AppDialog>
</template>
