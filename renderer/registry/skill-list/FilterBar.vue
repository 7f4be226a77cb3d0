<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { ORDERS, STATES, useFilters } from './filters.ts';
import { useTags } from './tags.ts';
import { t } from './words.ts';

const filters = useFilters();
const tags = useTags();
const namesOf = <Name extends string>(choices: Record<Name, unknown>) =>
  Object.keys(choices) as Name[];
</script>

<template>
  <div
    class="flex w-full gap-1 text-xs *:flex-auto [&_select]:field-sizing-content [&_select]:px-1"
  >
    <SelectField v-model="filters.state" :label="t('show')" label-is="hidden">
      <option value="">{{ t('state.all') }}</option>
      <option v-for="name in namesOf(STATES)" :key="name" :value="name">
        {{ t(`state.${name}`) }}
      </option>
    </SelectField>
    <SelectField
      v-if="tags?.length || filters.tag"
      v-model="filters.tag"
      :label="t('tag')"
      label-is="hidden"
    >
      <option value="">{{ t('anyTag') }}</option>
      <option v-if="filters.tag && !tags?.some(({ name }) => name === filters.tag)">
        {{ filters.tag }}
      </option>
      <option v-for="{ name, count } in tags" :key="name" :value="name">
        {{ name }} ({{ count }})
      </option>
    </SelectField>
    <SelectField v-model="filters.order" :label="t('order')" label-is="hidden">
      <option value="">{{ t(filters.q ? 'order.relevance' : 'order.catalog') }}</option>
      <option v-for="name in namesOf(ORDERS)" :key="name" :value="name">
        {{ t(`order.${name}`) }}
      </option>
    </SelectField>
  </div>
</template>
