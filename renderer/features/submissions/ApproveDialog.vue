<script setup lang="ts">
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { toast } from '#renderer/ui/toast.ts';
import { countFindings } from '#shared/findings/finding.ts';
import type { Approval } from '#shared/submissions/review-schemas.ts';
import ApprovalWarnings from './ApprovalWarnings.vue';
import DecisionError from './DecisionError.vue';
import type { Review } from './review.ts';
import { t } from './words.ts';

const props = defineProps<{ review: Review; publish: boolean }>();
const emit = defineEmits<{ close: []; refresh: []; done: [] }>();

// Read once: what is confirmed is what was on the screen when the dialog opened.
const { review: shown, publish: publishes } = { ...props };
const { name, target, files, checks } = shown.comparison;
const versions = { from: target?.version ?? 0, to: (target?.version ?? 0) + 1 };
const count = (kind: string) => files.filter(({ change }) => change === kind).length;
const changes = { added: count('added'), modified: count('modified'), removed: count('removed') };
const dangers = countFindings(checks).danger;

const approve = useAction(async () => {
  const body: Approval = target
    ? {
        action: 'overwrite',
        target: target.id,
        expectedVersion: target.version,
        publish: publishes,
      }
    : { action: 'create', name, publish: publishes };
  await api.submissions.approve({ itemId: shown.item.id, body });
  toast(t(publishes ? 'publishedAs' : 'approvedAs', { name, version: versions.to }));
  emit('close');
  emit('done');
});

function refresh() {
  emit('close');
  emit('refresh');
}
</script>

<template>
  <AppDialog
    :title="t(target ? 'overwriteTitle' : 'createTitle', { name, ...versions })"
    :confirm="t(target ? 'confirmOverwrite' : 'confirmCreate')"
    :destructive="target !== null || dangers > 0"
    :busy="approve.busy"
    @submit="approve.run()"
    @close="emit('close')"
  >
    <p>
      {{
        target
          ? t('overwriteText', { ...versions, ...changes })
          : t('createText', { count: files.length })
      }}
      {{ t(publishes ? 'willPublish' : 'willNotPublish') }}
    </p>
    <ApprovalWarnings :review="shown" />
    <AppNotice v-if="dangers > 0" tone="warning">{{
      t('dangerCount', { count: dangers })
    }}</AppNotice>
    <DecisionError :error="approve.error" @refresh="refresh" />
  </AppDialog>
</template>
