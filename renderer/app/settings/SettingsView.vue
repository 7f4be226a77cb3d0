<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { RouterLink } from 'vue-router';
import { textOf } from '#renderer/platform/registered-domains.ts';
import { t } from '#renderer/platform/settings/words.ts';
import { allSections, useSections } from '../places.ts';

const { section } = defineProps<{ section?: string }>();

const contents = Object.fromEntries(
  allSections().map(({ name, load }) => [name, defineAsyncComponent(load)]),
);
const sections = useSections(() => section);
const open = computed(
  () => sections.value.find(({ name }) => name === section) ?? sections.value[0],
);
</script>

<template>
  <div class="flex min-h-0 flex-1 max-lg:flex-col">
    <div class="flex shrink-0 max-lg:items-center max-lg:border-b lg:w-40 lg:flex-col lg:border-r">
      <h1 class="flex h-10 shrink-0 items-center px-4 text-base font-semibold">{{ t('title') }}</h1>
      <ul :aria-label="t('title')" class="flex gap-0.5 overflow-auto px-2 py-1 lg:flex-col">
        <li v-for="{ name, label } in sections" :key="name">
          <RouterLink
            :to="`/settings/${name}`"
            :aria-current="name === open?.name ? 'page' : undefined"
            class="flex h-7 items-center rounded-md px-2 whitespace-nowrap text-muted hover:bg-hover hover:text-ink aria-[current=page]:bg-selected aria-[current=page]:font-medium aria-[current=page]:text-ink"
          >
            {{ textOf(label) }}
          </RouterLink>
        </li>
      </ul>
    </div>
    <div v-if="open" :key="open.name" class="relative flex min-h-0 min-w-0 flex-1 flex-col">
      <component :is="contents[open.name]" v-if="open.fillsPane" />
      <div v-else class="overflow-y-auto px-6">
        <div class="mx-auto max-w-2xl divide-y"><component :is="contents[open.name]" /></div>
      </div>
    </div>
  </div>
</template>
