<!-- One line of text. It takes `v-model.trim`, and a `type` such as `url` or `password`. -->
<script setup lang="ts">
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps>();
const [text, modifiers] = defineModel<string | undefined, 'trim'>({ required: true });
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props">
    <input v-if="modifiers.trim" v-model.trim="text" v-bind="control" class="control min-w-0" />
    <input v-else v-model="text" v-bind="control" class="control min-w-0" />
  </FormField>
</template>
