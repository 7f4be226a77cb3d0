<!-- Text from a server, of any length. -->
<script setup lang="ts">
import { formatNumber, revealControls } from '#renderer/ui/format.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { t } from './words.ts';

defineProps<{ text: string; caption?: string }>();

/** Laying out megabytes would freeze the window. */
const SHOWN_LENGTH = 50_000;

const download = (text: string) => saveFile(new Blob([text]), 'content.txt');
</script>

<template>
  <figure class="flex min-w-0 flex-col gap-1">
    <figcaption v-if="caption" class="text-xs wrap-anywhere text-muted">
      {{ revealControls(caption) }}
    </figcaption>
    <pre class="text-block">{{ revealControls(text.slice(0, SHOWN_LENGTH)) }}</pre>
    <p v-if="text.length > SHOWN_LENGTH" class="text-xs text-muted">
      {{ t('cut', { number: formatNumber(text.length - SHOWN_LENGTH) }) }}
      <button type="button" class="link" @click="download(text)">{{ t('downloadAll') }}</button>
    </p>
  </figure>
</template>
