<script setup lang="ts">
import { reactive, ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { api } from '../api.ts';
import DecisionError from './DecisionError.vue';
import ReasonField from './ReasonField.vue';
import { t as threadWords } from './thread/words.ts';
import { t } from './words.ts';

const { item } = defineProps<{ item: ItemSummary; commentCount: number }>();
const emit = defineEmits<{ close: []; refresh: []; done: [] }>();

const reason = ref('');

useKeptFields(`reject:${item.id}`, reactive({ reason }));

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
    <ReasonField v-model="reason" />
    <p v-if="commentCount > 0">{{ threadWords('goAlong', { count: commentCount }) }}</p>
    <DecisionError :error="reject.error" @refresh="emit('refresh')" />
  </AppDialog>
</template>
