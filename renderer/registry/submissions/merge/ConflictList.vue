<script setup lang="ts">
import { CircleCheck, GitMerge } from '@lucide/vue';
import { shallowRef } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatBytes } from '#renderer/ui/format.ts';
import PathLabel from '#renderer/ui/PathLabel.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Conflict, Resolution } from '#shared/registry/submissions/merge-schemas.ts';
import ConflictDialog from './ConflictDialog.vue';
import SidesDialog from './SidesDialog.vue';
import { t } from './words.ts';

const { resolutions } = defineProps<{ conflicts: Conflict[]; resolutions: Resolution[] }>();
const emit = defineEmits<{ resolve: [resolution: Resolution] }>();

const [editing, comparing] = [shallowRef<Conflict>(), shallowRef<Conflict>()];

function choiceFor({ path }: Conflict): { take?: 'edited' | 'pushed'; text?: string } {
  return resolutions.find((resolution) => resolution.path === path) ?? {};
}

const sidesOf = (conflict: Conflict) =>
  (['edited', 'pushed'] as const).map((side) => {
    const file = conflict[side];
    return { value: side, label: t(side, { what: file ? formatBytes(file.size) : t('deleted') }) };
  });
</script>

<template>
  <ul
    :aria-label="t('conflicts')"
    class="max-h-[16vh] shrink-0 overflow-y-auto border-b bg-panel px-4 py-1"
  >
    <li v-for="conflict in conflicts" :key="conflict.path" class="flex h-8 items-center gap-3">
      <StatusBadge
        :icon="conflict.resolved ? CircleCheck : GitMerge"
        :tone="conflict.resolved ? 'success' : 'warning'"
      >
        {{ t(conflict.resolved ? 'resolved' : 'conflict') }}
      </StatusBadge>
      <PathLabel :path="conflict.path" class="mr-auto font-mono text-xs" />
      <AppButton v-if="conflict.marked !== null" @click="editing = conflict">
        {{ t(conflict.resolved ? 'change' : 'resolve') }}
      </AppButton>
      <template v-else>
        <AppButton variant="quiet" @click="comparing = conflict">{{ t('compare') }}</AppButton>
        <SegmentedControl
          :model-value="choiceFor(conflict).take ?? ''"
          :label="t('sideFor', { path: conflict.path })"
          :options="sidesOf(conflict)"
          @update:model-value="$event && emit('resolve', { path: conflict.path, take: $event })"
        />
      </template>
    </li>
  </ul>
  <SidesDialog v-if="comparing" :conflict="comparing" @close="comparing = undefined" />
  <ConflictDialog
    v-if="editing"
    merge-kind="merge"
    :path="editing.path"
    :marked="editing.marked ?? ''"
    :earlier="choiceFor(editing).text"
    @resolve="emit('resolve', $event)"
    @close="editing = undefined"
  />
</template>
