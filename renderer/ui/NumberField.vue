<!-- A number, which is null while the field is empty. -->
<script setup lang="ts">
import { computed } from 'vue';
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps>();
const number = defineModel<number | null | undefined>({ required: true });

const typed = computed({
  get: () => number.value ?? '',
  set: (value) => (number.value = value === '' ? null : value),
});
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props">
    <input v-model="typed" v-bind="control" type="number" class="control min-w-0" />
  </FormField>
</template>
