<!--
  One line that reports its text when it is left, if that is valid. What was typed stays, whatever
  becomes of `value`.
-->
<script setup lang="ts">
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const { value, ...field } = defineProps<FieldProps & { value?: string | number }>();
const emit = defineEmits<{ change: [text: string] }>();

function report({ target }: Event) {
  const input = target as HTMLInputElement;
  // A form says what is wrong when it is sent.
  if (input.form ? input.validity.valid : input.reportValidity()) emit('change', input.value);
}
</script>

<template>
  <FormField v-slot="{ control }" v-bind="field">
    <input v-bind="control" :value.attr="value" class="control min-w-0" @change="report" />
  </FormField>
</template>
