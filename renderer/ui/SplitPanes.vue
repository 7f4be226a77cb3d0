<!-- Two panes side by side. The divider's place is remembered under `name`. -->
<script setup lang="ts">
import { SplitterGroup, SplitterPanel, SplitterResizeHandle } from 'reka-ui';
import { t } from './words.ts';

defineProps<{ name: string; firstPercent: number }>();
</script>

<template>
  <SplitterGroup direction="horizontal" :auto-save-id="name" class="min-h-0 flex-1">
    <SplitterPanel :default-size="firstPercent" :min-size="14" class="relative flex flex-col">
      <slot name="first" />
    </SplitterPanel>
    <SplitterResizeHandle
      :aria-label="t('resize')"
      class="w-px bg-line outline-offset-0 data-[state=drag]:bg-accent data-[state=hover]:bg-accent"
    />
    <SplitterPanel :min-size="35" class="relative flex flex-col"><slot /></SplitterPanel>
  </SplitterGroup>
</template>
