<!-- Steps through the branches of a turn, or the versions of a reply. -->
<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { t } from './words.ts';

defineProps<{ kind: 'branch' | 'reply'; index: number; count: number }>();
const emit = defineEmits<{ go: [index: number] }>();
</script>

<template>
  <span v-if="count > 1" data-repeatable class="flex items-center text-xs text-muted tabular-nums">
    <AppButton
      variant="quiet"
      :icon="ChevronLeft"
      :label="t(`previous.${kind}`)"
      :disabled="index === 0"
      @click="emit('go', index - 1)"
    />
    {{ index + 1 }}/{{ count }}
    <AppButton
      variant="quiet"
      :icon="ChevronRight"
      :label="t(`next.${kind}`)"
      :disabled="index === count - 1"
      @click="emit('go', index + 1)"
    />
  </span>
</template>
