<script setup lang="ts">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import { useViewer } from '#renderer/identity/viewer.ts';
import { textOf } from '#renderer/platform/registered-domains.ts';
import type { LibraryKind, LibraryScope } from './kind-types.ts';
import { allKinds, listOf } from './kinds.ts';
import MatchCount from './MatchCount.vue';
import { t } from './words.ts';

defineProps<{ open: LibraryKind; scope: LibraryScope }>();
const emit = defineEmits<{ choose: [kind: LibraryKind] }>();

const viewer = useViewer();
const tabs = allKinds().map((kind) => ({ kind, waiting: kind.useWaiting?.(() => viewer.isAdmin) }));

function choose(name: unknown) {
  const tab = tabs.find(({ kind }) => kind.name === name);
  if (tab) emit('choose', tab.kind);
}
</script>

<template>
  <RadioGroupRoot
    :model-value="open.name"
    :aria-label="t('kind')"
    orientation="horizontal"
    class="flex flex-wrap gap-0.5"
    @update:model-value="choose"
  >
    <template v-for="{ kind, waiting } in tabs" :key="kind.name">
      <RadioGroupItem
        v-if="listOf(kind, scope)"
        :value="kind.name"
        :aria-label="textOf(kind.label)"
        class="relative flex h-7 items-center gap-1.5 rounded-md px-2 whitespace-nowrap text-muted hover:bg-hover hover:text-ink aria-checked:bg-selected aria-checked:text-ink"
      >
        <component :is="kind.icon" class="max-xl:hidden" />
        {{ textOf(kind.label) }}
        <MatchCount :kind :scope />
        <span
          v-if="scope === 'team' && waiting?.value"
          :title="t('waiting', { count: waiting.value })"
          class="absolute top-0 right-0 size-2 rounded-full bg-accent-fill"
        />
      </RadioGroupItem>
    </template>
  </RadioGroupRoot>
</template>
