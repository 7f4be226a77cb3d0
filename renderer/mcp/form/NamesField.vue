<!-- A list of names, typed with spaces or commas between them. -->
<script setup lang="ts">
import { ref, watch } from 'vue';
import type { FieldProps } from '#renderer/ui/field.ts';
import TextField from '#renderer/ui/TextField.vue';

const props = defineProps<FieldProps>();
const names = defineModel<string[]>({ required: true });

const typed = ref(names.value.join(' '));
watch(typed, (text) => (names.value = text.match(/[^\s,，、]+/g) ?? []));
</script>

<template>
  <TextField v-model="typed" v-bind="props" spellcheck="false" />
</template>
