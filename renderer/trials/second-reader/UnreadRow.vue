<!-- The places that a model did not read for one cause. A long list opens on request. -->
<script setup lang="ts">
import { EyeOff } from '@lucide/vue';
import { computed, ref } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Unread } from '#shared/trials/second-reader/schemas.ts';
import { describePlace } from './summary.ts';
import { t } from './words.ts';

const { places } = defineProps<{ label: string; cause: string; places: Unread[] }>();

const FIRST_PLACES = 4;

const showsAll = ref(false);
const shown = computed(() => (showsAll.value ? places : places.slice(0, FIRST_PLACES)));
</script>

<template>
  <li class="flex items-start gap-2 px-2 py-0.5 text-xs text-muted">
    <EyeOff class="size-3.5" />
    <span class="min-w-0 wrap-anywhere">
      <span class="mr-1.5 font-medium text-ink">{{ label }}</span>
      <span class="mr-1.5">{{ cause }}</span>
      <span class="mr-1.5 font-mono">{{
        revealControls(shown.map(describePlace).join(', '))
      }}</span>
      <button
        v-if="places.length > FIRST_PLACES"
        class="link"
        :aria-expanded="showsAll"
        @click="showsAll = !showsAll"
      >
        {{ t(showsAll ? 'showFewer' : 'showAll', { count: places.length }) }}
      </button>
    </span>
  </li>
</template>
