<!-- Asks, does `action`, and stays open with the error if that fails. -->
<script setup lang="ts">
import AppDialog from '#renderer/ui/AppDialog.vue';
import { useAction } from './action.ts';
import ErrorNotice from './ErrorNotice.vue';

const { action } = defineProps<{
  title: string;
  confirm: string;
  action: () => unknown;
}>();
const emit = defineEmits<{ close: [] }>();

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
