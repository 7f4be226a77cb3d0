<!-- Chooses whom an item belongs to. Someone with no workspace is not asked. -->
<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { useOwners } from './owners.ts';
import { t } from './words.ts';

defineProps<{ without?: string[] }>();
const workspaceId = defineModel<string>({ required: true });

const owners = useOwners();
</script>

<template>
  <SelectField
    v-if="owners.length > 1"
    v-model="workspaceId"
    name="workspaceId"
    :label="t('owner')"
    control-class="max-w-64"
  >
    <option v-for="{ id, name } in owners" :key="id" :value="id" :disabled="without?.includes(id)">
      {{ name }}
    </option>
  </SelectField>
</template>
