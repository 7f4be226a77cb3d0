<script setup lang="ts">
import { useUrlValue } from '#renderer/platform/url-state.ts';
import SelectField from '#renderer/ui/SelectField.vue';
import type { TagCount } from '#shared/registry/skills/organize-schemas.ts';
import { t } from './words.ts';

defineProps<{ tags?: TagCount[] }>();

const tag = useUrlValue('tag');
</script>

<template>
  <SelectField v-if="tags?.length || tag" v-model="tag" :label="t('tag')" label-is="hidden">
    <option value="">{{ t('anyTag') }}</option>
    <option v-if="tag && !tags?.some(({ name }) => name === tag)">{{ tag }}</option>
    <option v-for="{ name, count } in tags" :key="name" :value="name">
      {{ name }} ({{ count }})
    </option>
  </SelectField>
</template>
