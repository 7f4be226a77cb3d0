<!-- Shows an error, less what the fields of its form show. The slot is for a button that helps. -->
<script setup lang="ts">
import { computed } from 'vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { reportFieldErrors } from '#renderer/ui/field-scope.ts';
import { describeError, fieldErrorsOf } from './errors.ts';

const { error } = defineProps<{ error: unknown }>();

const ofFields = computed(() => fieldErrorsOf(error));
const unshown = reportFieldErrors(() => ofFields.value);
const isShownByFields = computed(() => ofFields.value.length > 0 && unshown.value.length === 0);
</script>

<template>
  <AppNotice v-if="error && !isShownByFields" tone="danger">
    {{ describeError(error) }}
    <template v-if="$slots.default" #action><slot /></template>
  </AppNotice>
</template>
