<!-- How far a sync is. Until the host has answered, there is nothing to count. -->
<script setup lang="ts">
import type { Source } from '#shared/registry/sources/schemas.ts';
import { t } from './words.ts';

defineProps<{ progress?: Source['progress'] }>();
</script>

<template>
  <label class="flex items-center gap-2 text-muted">
    <progress v-if="progress?.total" :value="progress.done" :max="progress.total" class="w-28" />
    <progress v-else class="w-28" />
    {{ progress?.total ? t('progress', progress) : t('asking') }}
  </label>
</template>
