<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { FieldProps } from './field.ts';
import FormField from './FormField.vue';

const props = defineProps<FieldProps>();
const text = defineModel<string | undefined>({ required: true });

const area = useTemplateRef('area');
defineExpose({ focus: () => area.value?.focus() });
</script>

<template>
  <FormField v-slot="{ control }" v-bind="props">
    <textarea ref="area" v-model="text" v-bind="control" class="control py-1" />
  </FormField>
</template>
