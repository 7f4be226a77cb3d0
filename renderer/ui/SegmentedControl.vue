<script setup lang="ts" generic="Value extends string">
import { RadioGroupItem, RadioGroupRoot } from 'reka-ui';
import type { Component } from 'vue';

defineProps<{
  label: string;
  /** An option with an icon shows only that. */
  options: { value: Value; label: string; icon?: Component; disabled?: boolean }[];
}>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <RadioGroupRoot
    v-model="chosen"
    :aria-label="label"
    orientation="horizontal"
    class="inline-flex h-7 w-fit shrink-0 rounded-md bg-hover p-0.5"
  >
    <RadioGroupItem
      v-for="option in options"
      :key="option.value"
      :value="option.value"
      :disabled="option.disabled"
      :aria-label="option.label"
      :title="option.icon && option.label"
      class="rounded px-2 whitespace-nowrap text-muted disabled:opacity-50 aria-checked:bg-thumb aria-checked:text-ink aria-checked:shadow-sm"
    >
      <component :is="option.icon" v-if="option.icon" />
      <template v-else>{{ option.label }}</template>
    </RadioGroupItem>
  </RadioGroupRoot>
</template>
