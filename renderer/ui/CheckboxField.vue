<!-- The model is a boolean or, with a `value`, the list of the values that are ticked. -->
<script setup lang="ts" generic="Ticked extends boolean | undefined | unknown[] | Set<unknown>">
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps & { value?: unknown }>();
const ticked = defineModel<Ticked>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props" is-checkbox>
    <input v-model="ticked" v-bind="control" type="checkbox" :value class="shrink-0 self-center" />
  </FormField>
</template>
