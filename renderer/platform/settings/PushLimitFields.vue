<script setup lang="ts">
import NumberField from '#renderer/ui/NumberField.vue';
import { MAX_PUSH_LIMIT } from '#shared/platform/settings/routes.ts';
import { t } from './words.ts';

const NAMES = ['submissionsPerHour', 'maxPendingItems'] as const;

defineProps<{ required?: boolean }>();
/** A limit is null while its field is empty. */
const limits = defineModel<Record<(typeof NAMES)[number], number | null>>({ required: true });
</script>

<template>
  <div class="grid grid-cols-2 gap-3">
    <NumberField
      v-for="name in NAMES"
      :key="name"
      :model-value="limits[name]"
      :name
      :label="t(name)"
      min="1"
      :max="MAX_PUSH_LIMIT"
      :required
      @update:model-value="limits = { ...limits, [name]: $event }"
    />
  </div>
</template>
