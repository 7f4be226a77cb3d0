<!-- The slot holds the `<option>`s. -->
<script setup lang="ts" generic="Value">
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps>();
const chosen = defineModel<Value>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props">
    <select v-model="chosen" v-bind="control" class="control min-w-0 truncate">
      <slot />
    </select>
  </FormField>
</template>
