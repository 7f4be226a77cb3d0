<script setup lang="ts">
import { CircleCheck, Square } from '@lucide/vue';
import { ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatDuration, revealControls } from '#renderer/ui/format.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { ToolCall } from '#shared/mcp/tester/schemas.ts';
import ProblemNotice from '../servers/ProblemNotice.vue';
import { testerApi } from '../servers/server-routes.ts';
import CallStatus from './CallStatus.vue';
import { asJson, asYaml } from './content.ts';
import ContentBlocks from './ContentBlocks.vue';
import { useTester } from './tester.ts';
import TextBlock from './TextBlock.vue';
import { t } from './words.ts';

const { call } = defineProps<{ call: ToolCall }>();

const tester = useTester();
const view = ref<'shown' | 'json'>('shown');
const cancel = useQuickAction(() =>
  testerApi(tester.id).cancelCall({ id: tester.id, callId: call.id }),
);
</script>

<template>
  <section :aria-label="t('result')" class="flex flex-col gap-2">
    <div class="flex min-h-7 flex-wrap items-center gap-x-3 text-xs text-muted">
      <span role="status" class="flex"><CallStatus :status="call.status" /></span>
      <span v-if="call.finishedAt">{{ formatDuration(call.durationMs) }}</span>
      <TimeAgo :time="call.startedAt" class="mr-auto" />
      <AppButton
        v-if="call.status === 'running'"
        :icon="Square"
        class="text-sm text-ink"
        @click="cancel.run()"
      >
        {{ t('cancelCall') }}
      </AppButton>
      <SegmentedControl
        v-if="call.result"
        v-model="view"
        :label="t('result')"
        :options="[
          { value: 'shown', label: t('result') },
          { value: 'json', label: 'JSON' },
        ]"
      />
    </div>
    <div
      v-if="call.status === 'running' && call.progress"
      class="flex items-center gap-3 text-xs text-muted"
    >
      <progress
        v-if="call.progress.total"
        :aria-label="t('status.running')"
        :value="call.progress.progress"
        :max="call.progress.total"
        class="w-48 shrink-0"
      />
      <span class="shrink-0">{{
        [call.progress.progress, call.progress.total ?? []].flat().join(' / ')
      }}</span>
      <span class="truncate">{{ revealControls(call.progress.message ?? '') }}</span>
    </div>
    <ProblemNotice
      v-if="call.problem"
      :problem="call.problem"
      :tone="call.status === 'uncertain' ? 'warning' : 'danger'"
    />
    <TextBlock v-if="call.result && view === 'json'" :text="asJson(call.result)" />
    <template v-else-if="call.result">
      <ContentBlocks :blocks="call.result.content" />
      <TextBlock
        v-if="call.result.structuredContent !== undefined"
        :caption="t('structured')"
        :text="asYaml(call.result.structuredContent)"
      />
    </template>
    <ProblemNotice
      v-if="call.outputCheck?.problem"
      :problem="call.outputCheck.problem"
      tone="warning"
    />
    <StatusBadge v-else-if="call.outputCheck" tone="success" :icon="CircleCheck">{{
      t('matchesSchema')
    }}</StatusBadge>
  </section>
</template>
