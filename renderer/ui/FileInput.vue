<!--
  A file field, to be put in a label. The browser's own words for one follow the system's language,
  not ours.
-->
<script setup lang="ts">
import { t } from './words.ts';

defineProps<{ accept?: string; name?: string; required?: boolean }>();
const file = defineModel<File>();
</script>

<template>
  <span
    class="control relative flex items-center gap-3 has-focus-visible:outline-2 has-focus-visible:outline-accent"
  >
    <input
      type="file"
      :accept
      :name
      :required
      class="sr-only"
      @change="file = ($event.target as HTMLInputElement).files?.[0]"
    />
    <span aria-hidden="true" class="shrink-0 font-medium text-accent">{{ t('chooseFile') }}</span>
    <span aria-hidden="true" class="truncate">{{ file?.name }}</span>
  </span>
</template>
