<!-- Asks before a file is replaced whose content no saved version holds. -->
<script setup lang="ts">
import { useConfirmDialog } from '@vueuse/core';
import { ref } from 'vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import { baseFilesOf } from './base-files.ts';
import { t } from './words.ts';
import type { WorkingCopy } from './working-copy.ts';

const { draft, copy } = defineProps<{ draft: Draft; copy: WorkingCopy }>();

const { isRevealed, reveal, confirm, cancel } = useConfirmDialog();
const atRisk = ref<string[]>([]);

async function mayReplace(paths: string[]): Promise<boolean> {
  const replaced = (await copy.upload()).filter(({ path, size }) => size && paths.includes(path));
  if (replaced.length === 0) return true;
  const saved = new Set((await baseFilesOf(draft)).map(({ sha256 }) => sha256));
  atRisk.value = replaced.filter(({ sha256 }) => !saved.has(sha256)).map(({ path }) => path);
  return atRisk.value.length === 0 || !(await reveal()).isCanceled;
}
defineExpose({ mayReplace });
</script>

<template>
  <AppDialog
    v-if="isRevealed"
    :title="t('replaceTitle')"
    :confirm="t('confirmReplace')"
    destructive
    @submit="confirm()"
    @close="cancel()"
  >
    <p>{{ t('replaceText', { paths: atRisk.join(', ') }) }}</p>
  </AppDialog>
</template>
