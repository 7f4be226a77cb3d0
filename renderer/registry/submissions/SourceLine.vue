<!-- Who pushed something, with what message, and from where. -->
<script setup lang="ts">
import { personName } from '#renderer/platform/person-name.ts';
import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { metaFields } from './meta.ts';
import { SUBMITTER_ICONS } from './submitter-icons.ts';
import { t } from './words.ts';

defineProps<{ source: Pick<ItemSummary, 'submitter' | 'message' | 'meta'> }>();
</script>

<template>
  <div class="flex flex-wrap items-center gap-x-2 gap-y-1">
    <span class="flex min-w-0 items-center gap-1.5 font-medium">
      <component :is="SUBMITTER_ICONS[source.submitter.kind]" class="size-3.5 text-muted" />
      <span class="truncate">{{ personName(source.submitter) }}</span>
    </span>
    <span
      class="line-clamp-3 wrap-anywhere whitespace-pre-line"
      :class="{ 'text-muted': !source.message }"
      :title="source.message"
      v-text="source.message || t('noMessage')"
    />
    <span
      v-for="{ name, full, short } in metaFields(source.meta).slice(0, 12)"
      :key="name"
      :title="full"
      class="max-w-80 truncate rounded bg-hover px-1.5 text-xs leading-5"
    >
      <span class="text-muted">{{ name }}</span> {{ short }}
    </span>
    <slot />
  </div>
</template>
