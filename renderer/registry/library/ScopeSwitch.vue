<!-- Chooses between the team's items and one's own. -->
<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { computed } from 'vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { listOf, teamScopeOf } from './kinds.ts';
import MatchCount from './MatchCount.vue';
import { t } from './words.ts';

const { open } = defineProps<{ kind: LibraryKind; open: LibraryScope }>();
const emit = defineEmits<{ choose: [scope: LibraryScope] }>();

const viewer = useViewer();
const options = computed(() => [
  {
    scope: open === 'own' ? teamScopeOf(viewer) : open,
    label: t(viewer.hasTeam ? 'team' : 'teamOfOne'),
  },
  { scope: 'own' as const, label: t('own') },
]);
</script>

<template>
  <RadioGroupRoot
    :model-value="open"
    :aria-label="t('scope')"
    orientation="horizontal"
    class="inline-flex h-7 shrink-0 rounded-md bg-hover p-0.5"
    @update:model-value="emit('choose', $event as LibraryScope)"
  >
    <RadioGroupItem
      v-for="({ scope, label }, index) in options"
      :key="index"
      :value="scope"
      :disabled="!listOf(kind, scope)"
      :aria-label="label"
      class="flex items-center gap-1.5 rounded px-2 whitespace-nowrap text-muted disabled:opacity-50 aria-checked:bg-thumb aria-checked:text-ink aria-checked:shadow-sm"
    >
      {{ label }}
      <MatchCount :kind :scope />
    </RadioGroupItem>
  </RadioGroupRoot>
</template>
