<!-- What a decision on many items left as it was, and why. -->
<script setup lang="ts">
import { ApiError, describeError } from '#renderer/platform/errors.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { BulkOutcome } from '#shared/registry/submissions/bulk-routes.ts';
import { t } from './words.ts';

defineProps<{ outcome: BulkOutcome }>();
</script>

<template>
  <AppNotice tone="warning">
    {{ t('refused', { done: outcome.done.length, count: outcome.refused.length }) }}
    <p v-for="{ id, name, error, replacedBy } in outcome.refused" :key="id">
      <strong class="font-medium">{{ name }}</strong>
      {{ replacedBy ? t('replaced') : describeError(new ApiError(409, error)) }}
    </p>
  </AppNotice>
</template>
