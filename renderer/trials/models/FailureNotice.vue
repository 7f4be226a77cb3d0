<!-- Why a model gave no answer. The slot is for a button that helps. -->
<script setup lang="ts">
import { describeFailure } from '#renderer/platform/errors.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { revealControls } from '#renderer/ui/format.ts';
import type { Failure } from '#shared/platform/errors/app-error.ts';
import { t } from './words.ts';

defineProps<{ failure: Failure }>();
</script>

<template>
  <AppNotice tone="danger">
    {{ describeFailure(failure) }}
    <p v-if="failure.details?.said" class="mt-1 text-xs text-muted">
      {{ t('said') }} {{ revealControls(String(failure.details.said)) }}
    </p>
    <template v-if="$slots.default" #action><slot /></template>
  </AppNotice>
</template>
