<!-- Takes folders and zips that are dropped anywhere on the window. -->
<script setup lang="ts">
import { FolderInput } from '@lucide/vue';
import { refAutoReset, useEventListener } from '@vueuse/core';
import { useRouter } from 'vue-router';
import { desktop } from '#renderer/platform/desktop.ts';
import { carriesFiles } from '#renderer/ui/dropped-files.ts';
import { toast } from '#renderer/ui/toast.ts';
import { adoptionOf } from './scan.ts';
import { t } from './words.ts';

const router = useRouter();
// A drag that is called off sends no event that could be relied on.
const isOver = refAutoReset(false, 400);

/** A dialog may take files of its own, and leaving it would lose what was typed. */
function take(event: DragEvent): boolean {
  const isOurs =
    carriesFiles(event) && !event.defaultPrevented && !document.querySelector('[role=dialog]');
  if (isOurs) event.preventDefault();
  return isOurs;
}

// Over a new element there is a `dragenter` in place of `dragover`, and a drop may follow at once.
useEventListener(['dragenter', 'dragover'], (event) => (isOver.value = take(event)));
useEventListener('drop', (event) => {
  isOver.value = false;
  if (!take(event)) return;
  const paths = [...(event.dataTransfer?.files ?? [])].map((file) => desktop?.pathOf(file) ?? '');
  if (paths.length > 0 && paths.every(Boolean)) void router.push(adoptionOf(paths));
  else toast(t('noPath'), { failed: true });
});
</script>

<template>
  <div
    v-if="isOver"
    class="pointer-events-none absolute inset-2 z-30 flex items-center justify-center gap-2 rounded-xl border-2 border-dashed border-accent bg-raised/90 text-base font-medium"
  >
    <FolderInput />{{ t('drop') }}
  </div>
</template>
