<!-- Chooses a library. Someone with no workspace has only one, and is not asked. -->
<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { useLibraries } from './libraries.ts';
import { t } from './words.ts';

defineProps<{ without?: string[] }>();
const workspaceId = defineModel<string>({ required: true });

const libraries = useLibraries();
</script>

<template>
  <SelectField
    v-if="libraries.length > 1"
    v-model="workspaceId"
    name="workspaceId"
    :label="t('library')"
    control-class="max-w-64"
  >
    <option
      v-for="{ id, name } in libraries"
      :key="id"
      :value="id"
      :disabled="without?.includes(id)"
    >
      {{ name }}
    </option>
  </SelectField>
</template>
