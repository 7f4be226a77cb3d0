<!-- Edit, and a menu that ends in Delete. With `setEnabled`, the entry can be listed and unlisted. -->
<script setup lang="ts">
import { Pencil, Trash2 } from '@lucide/vue';
import { ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { t } from './words.ts';

const { entry, setEnabled } = defineProps<{
  entry: { name: string; enabled?: boolean };
  /** What deleting it does. */
  warning: string;
  remove: () => unknown;
  setEnabled?: (enabled: boolean) => unknown;
}>();
const emit = defineEmits<{ edit: [] }>();

const isRemoving = ref(false);
const switching = useQuickAction(() => setEnabled?.(!entry.enabled));
useShortcuts({ e: () => emit('edit') });
</script>

<template>
  <AppButton v-if="setEnabled" :busy="switching.busy" @click="switching.run()">{{
    t(entry.enabled ? 'disable' : 'enable')
  }}</AppButton>
  <AppButton :icon="Pencil" @click="emit('edit')">{{ t('edit') }}</AppButton>
  <MenuButton
    :label="t('actionsFor', { name: entry.name })"
    :entries="[
      { label: t('remove'), icon: Trash2, run: () => (isRemoving = true), destructive: true },
    ]"
  />
  <ConfirmDialog
    v-if="isRemoving"
    :title="t('removeTitle', { name: entry.name })"
    :confirm="t('confirmRemove')"
    destructive
    :action="remove"
    @close="isRemoving = false"
  >
    <p>{{ warning }}</p>
  </ConfirmDialog>
</template>
