<script setup lang="ts">
import { computed, defineAsyncComponent } from 'vue';
import { useRouter } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { domains, textOf } from '#renderer/platform/registered-domains.ts';
import { t } from '#renderer/platform/settings/words.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';

const { section } = defineProps<{ section?: string }>();

const [router, viewer] = [useRouter(), useViewer()];
const all = domains
  .flatMap(({ settings }) => settings)
  .toSorted((a, b) => a.order - b.order)
  .map((one) => ({ ...one, content: defineAsyncComponent(one.load) }));
const sections = computed(() => all.filter(({ openTo }) => viewer.mayOpen(openTo)));
const open = computed(
  () => sections.value.find(({ name }) => name === section) ?? sections.value[0],
);
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="mr-2 text-base font-semibold">{{ t('title') }}</h1>
    <SegmentedControl
      :model-value="open?.name ?? 'general'"
      :label="t('title')"
      :options="sections.map(({ name, label }) => ({ value: name, label: textOf(label) }))"
      @update:model-value="router.replace(`/settings/${$event}`)"
    />
  </div>
  <div class="overflow-y-auto px-6">
    <div class="mx-auto max-w-2xl divide-y"><component :is="open?.content" /></div>
  </div>
</template>
