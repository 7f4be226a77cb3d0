<script setup lang="ts">
import { ref } from 'vue';
import { api } from '#renderer/app/api.ts';
import ConfirmDialog from '#renderer/app/ConfirmDialog.vue';
import { toast } from '#renderer/ui/toast.ts';
import { t } from './words.ts';
import ReasonField from '../ReasonField.vue';
import { t as reviewWords } from '../words.ts';

const props = defineProps<{
  title: string;
  text: string;
  which: { ids: string[] } | { submitterId: string };
  suggestedReason?: string;
}>();
const emit = defineEmits<{ done: [ids: string[]] }>();

const reason = ref(props.suggestedReason ?? '');

/** The only ones refused are those that are no longer pending. */
async function reject() {
  const { done, refused } = await api.bulkReview.reject({
    body: { ...props.which, reason: reason.value },
  });
  toast(t('rejected', { count: done.length }));
  emit('done', [...done, ...refused.map(({ id }) => id)]);
}
</script>

<template>
  <ConfirmDialog
    :title
    :confirm="reviewWords('confirmReject')"
    destructive
    :disabled="!reason.trim()"
    :action="reject"
  >
    <p v-text="text" />
    <ReasonField v-model="reason" />
  </ConfirmDialog>
</template>
