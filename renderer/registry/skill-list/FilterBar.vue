<script setup lang="ts">
import SelectField from '#renderer/ui/SelectField.vue';
import { useKind } from '../kinds/shown-kind.ts';
import TagFilter from '../library/TagFilter.vue';
import { ORDERS, STATES, useFilters } from './filters.ts';
import { useTags } from './tags.ts';
import { t } from './words.ts';

const filters = useFilters(useKind()());
const tags = useTags();
const namesOf = <Name extends string>(choices: Record<Name, unknown>) =>
  Object.keys(choices) as Name[];
</script>

<template>
  <div class="flex w-0 flex-1 gap-1 *:min-w-0 *:flex-auto">
    <SelectField v-model="filters.state" :label="t('show')" label-is="hidden">
      <option value="">{{ t('state.all') }}</option>
      <option v-for="name in namesOf(STATES)" :key="name" :value="name">
        {{ t(`state.${name}`) }}
      </option>
    </SelectField>
    <TagFilter :tags />
    <SelectField v-model="filters.order" :label="t('order')" label-is="hidden">
      <option value="">{{ t(filters.q ? 'order.relevance' : 'order.catalog') }}</option>
      <option v-for="name in namesOf(ORDERS)" :key="name" :value="name">
        {{ t(`order.${name}`) }}
      </option>
    </SelectField>
  </div>
</template>
