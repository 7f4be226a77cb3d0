<!-- What a source holds and was not taken, each with the reason. -->
<script setup lang="ts">
import { revealControls } from '#renderer/ui/format.ts';
import { SOURCE_LIMITS } from '#shared/registry/sources/limits.ts';
import type { SourceNotice } from '#shared/registry/sources/schemas.ts';
import { t } from './words.ts';

defineProps<{ notices: SourceNotice[] }>();
</script>

<template>
  <details v-if="notices.length > 0" class="shrink-0 text-xs">
    <summary class="w-fit cursor-pointer text-warning">
      {{
        t(notices.length < SOURCE_LIMITS.notices ? 'notices' : 'manyNotices', {
          count: notices.length,
        })
      }}
    </summary>
    <ul tabindex="0" class="mt-1 max-h-28 overflow-y-auto leading-5 wrap-anywhere">
      <li v-for="{ reason, path } in notices" :key="`${reason} ${path}`">
        <bdi class="mr-2 font-mono">{{ revealControls(path) }}</bdi>
        <span class="text-muted">{{ t(`notice.${reason}`) }}</span>
      </li>
    </ul>
  </details>
</template>
