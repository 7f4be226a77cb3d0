<script setup lang="ts">
import { t } from './words.ts';
</script>

<template>
  <div class="flex flex-col gap-2 text-muted">
    <p>{{ t('ownerWay') }}</p>
    <p>{{ t('ownerInApp') }}</p>
    <p>
      {{ t('ownerInTerminal') }}
      <code class="font-mono whitespace-nowrap text-ink select-all">skilldesk owner-link</code>
    </p>
  </div>
</template>
