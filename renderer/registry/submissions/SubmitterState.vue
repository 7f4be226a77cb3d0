<script setup lang="ts">
import { Ban } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { ItemSummary } from '#shared/registry/submissions/review-schemas.ts';
import { t } from './words.ts';

defineProps<{ item: ItemSummary }>();
</script>

<template>
  <StatusBadge v-if="item.submitterState !== 'active'" :icon="Ban" tone="danger">
    {{
      item.submitter.kind === 'source'
        ? t('source.deleted')
        : t(`${item.submitter.kind === 'key' ? 'key' : 'account'}.${item.submitterState}`)
    }}
  </StatusBadge>
</template>
