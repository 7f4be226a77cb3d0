<!-- Chooses a library. Someone with no workspace has only one, and is not asked. -->
<script setup lang="ts">
import FormField from '#renderer/ui/FormField.vue';
import { useLibraries } from './libraries.ts';
import { t } from './words.ts';

defineProps<{ without?: string[] }>();
const workspaceId = defineModel<string>({ required: true });

const libraries = useLibraries();
</script>

<template>
  <FormField v-if="libraries.length > 1" :label="t('library')">
    <select v-model="workspaceId" class="control max-w-64">
      <option
        v-for="{ id, name } in libraries"
        :key="id"
        :value="id"
        :disabled="without?.includes(id)"
      >
        {{ name }}
      </option>
    </select>
  </FormField>
</template>
