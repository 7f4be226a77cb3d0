<script setup lang="ts">
import AppNotice from '#renderer/ui/AppNotice.vue';
import { formatDuration } from '#renderer/ui/format.ts';
import type { ConnectionTest } from '#shared/trials/models/schemas.ts';
import FailureNotice from './FailureNotice.vue';
import { t } from './words.ts';

defineProps<{ outcome: ConnectionTest }>();
</script>

<template>
  <FailureNotice v-if="outcome.failure" :failure="outcome.failure" />
  <AppNotice v-else tone="success">{{
    t('works', { duration: formatDuration(outcome.durationMs) })
  }}</AppNotice>
</template>
