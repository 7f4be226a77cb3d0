<script setup lang="ts">
import FormField from '#renderer/ui/FormField.vue';
import { MAX_PUSH_LIMIT } from '#shared/settings/routes.ts';
import { t } from './words.ts';

const NAMES = ['submissionsPerHour', 'maxPendingItems'] as const;

defineProps<{ required?: boolean }>();
/** Null for an empty field. */
const limits = defineModel<Record<(typeof NAMES)[number], number | null>>({ required: true });

function change(name: string, { target }: Event) {
  const { value } = target as HTMLInputElement;
  limits.value = { ...limits.value, [name]: value === '' ? null : Number(value) };
}
</script>

<template>
  <div class="grid grid-cols-2 gap-3">
    <FormField v-for="name in NAMES" :key="name" :label="t(name)">
      <input
        :value="limits[name]"
        type="number"
        min="1"
        :max="MAX_PUSH_LIMIT"
        :required
        class="control"
        @input="change(name, $event)"
      />
    </FormField>
  </div>
</template>
