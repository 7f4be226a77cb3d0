<script setup lang="ts">
import { Check, Copy } from '@lucide/vue';
import { refAutoReset } from '@vueuse/core';
import { useTemplateRef } from 'vue';
import AppButton from './AppButton.vue';
import { t } from './words.ts';

defineProps<{ text: string; label: string; isProse?: boolean }>();

const block = useTemplateRef('block');
const copied = refAutoReset(false, 2000);

function copy() {
  if (block.value) getSelection()?.selectAllChildren(block.value);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- navigator.clipboard needs a permission, and is missing on plain http
  copied.value = document.execCommand('copy');
}
</script>

<template>
  <div
    role="group"
    :aria-label="label"
    class="flex items-start gap-2 rounded-md border bg-panel p-2 pl-3 text-left"
  >
    <pre
      ref="block"
      class="min-w-0 flex-1 self-center leading-5 whitespace-pre-wrap"
      :class="isProse ? 'font-sans wrap-anywhere' : 'text-xs break-all'"
      v-text="text"
    />
    <AppButton :icon="copied ? Check : Copy" @click="copy">{{
      t(copied ? 'copied' : 'copy')
    }}</AppButton>
  </div>
</template>
