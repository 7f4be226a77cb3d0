<script setup lang="ts">
import { ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import PathField from '#renderer/platform/PathField.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatBytes, formatTime } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { Backup } from '#shared/app/backups/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

defineProps<{ backups: Backup[]; folderMissing: boolean }>();

const FIRST_SHOWN = 7;

const showsAll = ref(false);
/** `backup` is absent for a file from elsewhere. */
const restoring = ref<{ path: string; backup?: Backup }>();
async function restore() {
  await api.backups.restore({ body: { path: restoring.value?.path ?? '' } });
  toast(t('restarting'));
}
</script>

<template>
  <ul v-if="backups.length > 0 || !folderMissing" :aria-label="t('title')" class="rows">
    <li
      v-for="backup in showsAll ? backups : backups.slice(0, FIRST_SHOWN)"
      :key="backup.path"
      :title="backup.path"
    >
      <span class="font-medium">{{ formatTime(backup.createdAt) }}</span>
      <span class="mr-auto text-xs text-muted"
        >{{ t(`kind.${backup.kind}`) }} · {{ formatBytes(backup.size) }}</span
      >
      <AppButton @click="restoring = { path: backup.path, backup }">{{ t('restore') }}</AppButton>
    </li>
    <li v-if="backups.length === 0" class="text-muted">{{ t('none') }}</li>
  </ul>
  <div class="flex gap-4">
    <button v-if="!showsAll && backups.length > FIRST_SHOWN" class="link" @click="showsAll = true">
      {{ t('showAll', { count: backups.length }) }}
    </button>
    <button class="link" @click="restoring = { path: '' }">{{ t('restoreOther') }}</button>
  </div>

  <ConfirmDialog
    v-if="restoring"
    :title="t('restoreTitle')"
    :confirm="t('confirmRestore')"
    destructive
    :action="restore"
    @close="restoring = undefined"
  >
    <p v-if="restoring.backup">
      <b class="block font-medium">{{ formatTime(restoring.backup.createdAt) }}</b>
      <code class="text-xs text-muted">{{ restoring.path }}</code>
    </p>
    <PathField
      v-else
      v-model="restoring.path"
      :label="t('file')"
      :kinds="['backup']"
      example="~/Backups/skilldesk.db"
    />
    <p>{{ t('restoreText') }}</p>
  </ConfirmDialog>
</template>
