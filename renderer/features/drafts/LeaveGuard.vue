<!-- Stores the last keystrokes on the way out, and asks before leaving if that fails. -->
<script setup lang="ts">
import { useConfirmDialog, useEventListener } from '@vueuse/core';
import { onBeforeRouteLeave, onBeforeRouteUpdate } from 'vue-router';
import { desktop } from '#renderer/app/desktop.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import type { Autosave } from './autosave.ts';
import { t } from './words.ts';

const { autosave } = defineProps<{ autosave: Autosave }>();

const { isRevealed, reveal, confirm, cancel } = useConfirmDialog();

async function mayLeave() {
  await autosave.flush();
  return autosave.isStored || !(await reveal()).isCanceled;
}
onBeforeRouteLeave(mayLeave);
onBeforeRouteUpdate((to, from) => to.path === from.path || mayLeave());

useEventListener('blur', () => autosave.flush());
useEventListener('beforeunload', (event) => {
  if (autosave.isStored) return;
  void autosave.flush().then(() => desktop?.editsSettled(autosave.isStored));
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
    <p>{{ t('leaveText') }}</p>
  </AppDialog>
</template>
