<!-- Shows nothing while there is no error. The slot is for a button that helps. -->
<script setup lang="ts">
import AppNotice from '#renderer/ui/AppNotice.vue';
import { describeError } from './errors.ts';

defineProps<{ error: unknown }>();
</script>

<template>
  <AppNotice v-if="error" tone="danger">
    {{ describeError(error) }}
    <template v-if="$slots.default" #action><slot /></template>
  </AppNotice>
</template>
