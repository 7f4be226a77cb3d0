<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import PathField from '#renderer/platform/PathField.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { Computer } from '#shared/delivery/computer/schemas.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { scopes } = defineProps<{ scopes: Computer['scopes'] }>();
const emit = defineEmits<{ close: [] }>();

const folders = computed(() => scopes.filter((scope) => scope.path));
const path = ref('');
const adding = useAction(async () => {
  await api.computer.addFolder({ body: { path: path.value } });
  emit('close');
});
const forgetting = useAction((id: string) => api.computer.forgetFolder({ id }));
</script>

<template>
  <AppDialog
    :title="t('foldersTitle')"
    :confirm="t('addFolder')"
    :busy="adding.busy"
    wide
    @submit="adding.run()"
    @close="emit('close')"
  >
    <p class="text-muted">{{ t('foldersText') }}</p>
    <ul v-if="folders.length > 0" :aria-label="t('foldersTitle')" class="rows">
      <li v-for="{ label, folderId, exists, isPartial } in folders" :key="label">
        <PathLabel :path="label" class="mr-auto" />
        <span v-if="!exists || isPartial" class="text-xs text-warning">{{
          t(exists ? 'partial' : 'missing')
        }}</span>
        <AppButton
          v-if="folderId"
          variant="quiet"
          :icon="X"
          :label="t('forget', { path: label })"
          @click="forgetting.run(folderId)"
        />
        <span v-else class="text-xs text-muted">{{ t('hasLock') }}</span>
      </li>
    </ul>
    <PathField v-model="path" :label="t('folder')" :kinds="['folder']" />
    <ErrorNotice :error="adding.error ?? forgetting.error" />
  </AppDialog>
</template>
