<!-- Asks for confirmation, runs `action`, and stays open with the error if that fails. -->
<script setup lang="ts">
import AppDialog from '#renderer/ui/AppDialog.vue';
import { useAction } from './action.ts';
import ErrorNotice from './ErrorNotice.vue';
import { useKeptFields } from './kept-text.ts';

const { action, kept } = defineProps<{
  title: string;
  confirm: string;
  action: () => unknown;
  /** Typed text that outlives a reload, for a dialog whose fields are its opener's. */
  kept?: { key: string; fields: object };
}>();
const emit = defineEmits<{ close: [] }>();

if (kept) useKeptFields(kept.key, kept.fields);

const confirmed = useAction(async () => {
  await action();
  emit('close');
});
</script>

<template>
  <AppDialog
    :title
    :confirm
    :busy="confirmed.busy"
    @submit="confirmed.run()"
    @close="emit('close')"
  >
    <slot />
    <ErrorNotice :error="confirmed.error" />
  </AppDialog>
</template>
