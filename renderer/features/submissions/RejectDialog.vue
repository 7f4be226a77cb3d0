<script setup lang="ts">
import { ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import FormField from '#renderer/ui/FormField.vue';
import { toast } from '#renderer/ui/toast.ts';
import { MAX_REASON_LENGTH, type ItemSummary } from '#shared/submissions/review-schemas.ts';
import DecisionError from './DecisionError.vue';
import { t } from './words.ts';

const { item } = defineProps<{ item: ItemSummary }>();
const emit = defineEmits<{ close: []; refresh: []; done: [] }>();

const reason = ref('');

const reject = useAction(async () => {
  await api.submissions.reject({ itemId: item.id, body: { reason: reason.value } });
  toast(t('rejected', { name: item.name }));
  emit('close');
  emit('done');
});
</script>

<template>
  <AppDialog
    :title="t('rejectTitle', { name: item.name })"
    :confirm="t('confirmReject')"
    destructive
    :disabled="!reason.trim()"
    :busy="reject.busy"
    @submit="reject.run()"
    @close="emit('close')"
  >
    <FormField :label="t('reason')" :hint="t('reasonHint')">
      <textarea
        v-model="reason"
        data-focus
        required
        rows="4"
        :maxlength="MAX_REASON_LENGTH"
        class="control py-1.5"
      />
    </FormField>
    <DecisionError :error="reject.error" @refresh="emit('refresh')" />
  </AppDialog>
</template>
