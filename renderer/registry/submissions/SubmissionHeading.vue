<script setup lang="ts">
import { personName } from '#renderer/platform/person-name.ts';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { metaFields } from './meta.ts';
import { SUBMITTER_ICONS } from './submitter-icons.ts';
import SubmitterState from './SubmitterState.vue';

defineProps<{ item: ItemSummary }>();
</script>

<template>
  <div class="flex flex-col gap-0.5 bg-panel px-3 py-2 text-xs text-muted">
    <div class="flex items-center gap-1.5">
      <component :is="SUBMITTER_ICONS[item.submitter.kind]" class="size-3" />
      <span class="flex-1 truncate font-medium text-ink">{{ personName(item.submitter) }}</span>
      <SubmitterState :item />
      <TimeAgo :time="item.createdAt" />
    </div>
    <p v-if="item.submissionMessage" class="truncate" :title="item.submissionMessage">
      {{ item.submissionMessage }}
    </p>
    <p
      class="truncate empty:hidden"
      v-text="
        metaFields(item.meta)
          .map(({ name, short }) => short || name)
          .join(' · ')
      "
    />
  </div>
</template>
