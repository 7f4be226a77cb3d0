<script setup lang="ts">
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps>();
const text = defineModel<string | undefined>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props">
    <textarea v-model="text" v-bind="control" class="control py-1" />
  </FormField>
</template>
