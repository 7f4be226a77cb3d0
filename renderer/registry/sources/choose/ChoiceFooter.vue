<!-- Whether to follow all or only the ticked, and the buttons. The slot is the one that confirms. -->
<script setup lang="ts">
import { computed } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import type { Source } from '#shared/registry/sources/schemas.ts';
import SyncProgress from '../SyncProgress.vue';
import type { Ticking } from './ticks.ts';
import { t } from './words.ts';

const { ticking, entries } = defineProps<{
  ticking: Ticking;
  entries: { name: string }[];
  busy: boolean;
  progress?: Source['progress'];
}>();
const emit = defineEmits<{ cancel: [] }>();

const scope = computed({
  get: () => ticking.scope,
  set(chosen) {
    ticking.setScope(chosen);
    if (chosen === 'all') {
      ticking.set(
        entries.map(({ name }) => name),
        true,
      );
    }
  },
});
const explanation = computed(() => {
  if (ticking.scope === 'ticked') return t('tickedText');
  const count = entries.filter(({ name }) => !ticking.has(name)).length;
  return count > 0 ? t('allButText', { count }) : t('allText');
});
</script>

<template>
  <footer class="flex shrink-0 items-center gap-3 border-t bg-panel px-4 py-2">
    <SegmentedControl
      v-model="scope"
      :label="t('scope')"
      :options="[
        { value: 'all', label: t('followAll') },
        { value: 'ticked', label: t('onlyTicked') },
      ]"
    />
    <SyncProgress v-if="busy" :progress class="flex-1 text-xs" />
    <p v-else class="flex-1 text-xs text-muted">{{ explanation }}</p>
    <AppButton :disabled="busy" @click="emit('cancel')">{{ t('cancel') }}</AppButton>
    <slot />
  </footer>
</template>
