<script setup lang="ts">
import { revealControls } from '#renderer/ui/format.ts';
import type { JsonObject } from '#shared/mcp/servers/schemas.ts';
import { textIn } from './content.ts';

defineProps<{ item: JsonObject }>();
</script>

<template>
  <div class="flex flex-wrap items-center gap-x-3 gap-y-1">
    <h3 class="font-mono text-base font-semibold wrap-anywhere">
      {{ revealControls(textIn(item.name)) }}
    </h3>
    <slot />
  </div>
  <p
    v-if="item.description"
    tabindex="0"
    class="max-h-48 overflow-y-auto wrap-anywhere whitespace-pre-wrap"
  >
    {{ revealControls(textIn(item.description)) }}
  </p>
</template>
