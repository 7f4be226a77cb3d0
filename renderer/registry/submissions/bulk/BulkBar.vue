<script setup lang="ts">
import { ref } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { shorten } from '#shared/platform/template.ts';
import BulkApproveDialog from './BulkApproveDialog.vue';
import BulkRejectDialog from './BulkRejectDialog.vue';
import type { Selection } from './selection.ts';
import { t } from './words.ts';

const { selection } = defineProps<{ selection: Selection }>();
const emit = defineEmits<{ decided: [ids: string[]] }>();

const dialog = ref<'approve' | 'reject'>();
useShortcuts({ A: () => (dialog.value = 'approve'), R: () => (dialog.value = 'reject') });

function finish(ids: string[]) {
  dialog.value = undefined;
  emit('decided', ids);
}
</script>

<template>
  <div
    role="group"
    :aria-label="t('actions')"
    class="flex shrink-0 flex-wrap items-center gap-2 border-t bg-panel px-3 py-2"
  >
    <span class="mr-auto font-medium">{{ t('selected', { count: selection.ids.length }) }}</span>
    <span class="flex gap-2"
      ><AppButton @click="dialog = 'reject'">{{
        t('reject', { count: selection.ids.length })
      }}</AppButton>
      <AppButton variant="primary" @click="dialog = 'approve'">{{
        t('approve', { count: selection.ids.length })
      }}</AppButton></span
    >
  </div>
  <BulkApproveDialog
    v-if="dialog === 'approve'"
    :ids="selection.ids"
    @done="finish"
    @close="dialog = undefined"
  />
  <BulkRejectDialog
    v-if="dialog === 'reject'"
    :title="t('rejectTitle', { count: selection.ids.length })"
    :text="shorten(selection.names.join(', '))"
    :which="{ ids: selection.ids }"
    @done="finish"
    @close="dialog = undefined"
  />
</template>
