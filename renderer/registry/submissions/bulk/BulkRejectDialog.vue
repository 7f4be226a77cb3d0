<script setup lang="ts">
import { reactive, ref, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { BulkOutcome } from '#shared/registry/submissions/bulk-routes.ts';
import { api } from '../../api.ts';
import ReasonField from '../ReasonField.vue';
import { sendUnsent } from '../thread/unsent.ts';
import { t as reviewWords } from '../words.ts';
import RefusedList from './RefusedList.vue';
import { t } from './words.ts';

const { which, suggestedReason = '' } = defineProps<{
  title: string;
  text: string;
  which: { ids: string[] } | { submitterId: string };
  suggestedReason?: string;
}>();
const emit = defineEmits<{ close: []; done: [ids: string[]] }>();

const reason = ref(suggestedReason);
useKeptFields(`reject:${'ids' in which ? 'several' : which.submitterId}`, reactive({ reason }));
const outcome = shallowRef<BulkOutcome>();

const reject = useAction(async () => {
  await sendUnsent('ids' in which ? which.ids : undefined);
  const answer = await api.bulkReview.reject({ body: { ...which, reason: reason.value } });
  if (answer.refused.length > 0) return void (outcome.value = answer);
  toast(t('rejected', { count: answer.done.length }));
  close(answer);
});

/** The only items that can be refused are those that are no longer pending. */
function close(answer = outcome.value) {
  if (answer) emit('done', [...answer.done, ...answer.refused.map(({ id }) => id)]);
  emit('close');
}
</script>

<template>
  <AppDialog
    :title
    :confirm="outcome ? undefined : reviewWords('confirmReject')"
    destructive
    :disabled="!reason.trim()"
    :busy="reject.busy"
    @submit="reject.run()"
    @close="close()"
  >
    <RefusedList v-if="outcome" :outcome />
    <template v-else>
      <p v-text="text" />
      <ReasonField v-model="reason" />
    </template>
    <ErrorNotice :error="reject.error" />
  </AppDialog>
</template>
