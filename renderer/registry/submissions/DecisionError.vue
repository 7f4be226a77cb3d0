<!-- A decision that came too late is answered with a way to see what happened. -->
<script setup lang="ts">
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { ApiError } from '#renderer/platform/errors.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { t } from './words.ts';

defineProps<{ error: unknown }>();
const emit = defineEmits<{ refresh: [] }>();

const isOutOfDate = (error: unknown) =>
  error instanceof ApiError && [404, 409].includes(error.status);
</script>

<template>
  <ErrorNotice :error>
    <AppButton v-if="isOutOfDate(error)" @click="emit('refresh')">{{ t('refresh') }}</AppButton>
  </ErrorNotice>
</template>
