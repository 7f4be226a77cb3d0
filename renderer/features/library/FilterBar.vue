<script setup lang="ts">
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
    class="flex w-full gap-1 text-xs *:field-sizing-content *:min-w-0 *:flex-auto *:truncate *:px-1"
  >
    <select v-model="filters.state" :aria-label="t('show')" class="control">
      <option value="">{{ t('state.all') }}</option>
      <option v-for="name in namesOf(STATES)" :key="name" :value="name">
        {{ t(`state.${name}`) }}
      </option>
    </select>
    <select
      v-if="tags?.length || filters.tag"
      v-model="filters.tag"
      :aria-label="t('tag')"
      class="control"
    >
      <option value="">{{ t('anyTag') }}</option>
      <option v-if="filters.tag && !tags?.some(({ name }) => name === filters.tag)">
        {{ filters.tag }}
      </option>
      <option v-for="{ name, count } in tags" :key="name" :value="name">
        {{ name }} ({{ count }})
      </option>
    </select>
    <select v-model="filters.order" :aria-label="t('order')" class="control">
      <option value="">{{ t(filters.q ? 'order.relevance' : 'order.catalog') }}</option>
      <option v-for="name in namesOf(ORDERS)" :key="name" :value="name">
        {{ t(`order.${name}`) }}
      </option>
    </select>
  </div>
</template>
