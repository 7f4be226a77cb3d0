<script setup lang="ts">
import { Scale } from '@lucide/vue';
import { computed } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Licence } from '#shared/registry/capabilities/card.ts';
import { describeLicence } from '#shared/registry/capabilities/summary.ts';
import { language } from './describe.ts';

const { licence } = defineProps<{ licence: Licence; leads: boolean }>();
const emit = defineEmits<{ open: [] }>();

const text = computed(() => revealControls(describeLicence(licence, language.value)));
</script>

<template>
  <component
    :is="leads ? 'button' : 'span'"
    class="flex min-w-0 items-center gap-1 text-left wrap-anywhere"
    :class="[
      licence.copying === 'forbidden' ? 'text-warning' : 'text-muted',
      leads && 'cursor-pointer hover:underline',
    ]"
    @click="leads && emit('open')"
  >
    <Scale class="size-3.5" />{{ text }}
  </component>
</template>
