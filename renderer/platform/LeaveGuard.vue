<!-- Asks before leaving edits that are not stored, after giving `flush` the chance to store them. -->
<script setup lang="ts">
import { useConfirmDialog, useEventListener } from '@vueuse/core';
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { desktop } from './desktop.ts';
import { t } from './words.ts';

const { edits } = defineProps<{
  edits: { isStored: boolean; flush?: () => Promise<unknown> };
  text: string;
}>();

const { isRevealed, reveal, confirm, cancel } = useConfirmDialog();

async function mayLeave() {
  await edits.flush?.();
  return edits.isStored || !(await reveal()).isCanceled;
}
onBeforeRouteLeave(mayLeave);
onBeforeRouteUpdate(
  (to, from) => (to.path === from.path && to.query.edit === from.query.edit) || mayLeave(),
);

useEventListener('blur', () => edits.flush?.());
useEventListener('beforeunload', (event) => {
  if (edits.isStored) return;
  void Promise.resolve(edits.flush?.()).then(() => desktop?.editsSettled(edits.isStored));
  event.preventDefault();
});
</script>

<template>
  <AppDialog
    v-if="isRevealed"
    :title="t('leaveTitle')"
    :confirm="t('leave')"
    destructive
    @submit="confirm()"
    @close="cancel()"
  >
    <p>{{ text }}</p>
  </AppDialog>
</template>
