<!-- The title of the Review place, and the switch between its two lists. -->
<script lang="ts">
/** Each list draws a switch of its own, so the focus has to be handed from one to the next. */
let hadFocus = false;
</script>

<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { useRouter } from 'vue-router';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { t } from './words.ts';

const { list } = defineProps<{ list: 'inbox' | 'processed' }>();

const router = useRouter();
useShortcuts({ d: () => router.push({ name: list === 'inbox' ? 'processed' : 'inbox' }) });

const bar = useTemplateRef('bar');
onBeforeUnmount(() => (hadFocus = Boolean(bar.value?.contains(document.activeElement))));
onMounted(() => hadFocus && bar.value?.querySelector<HTMLElement>('[aria-checked=true]')?.focus());
</script>

<template>
  <div ref="bar" class="toolbar">
    <h1 class="text-base font-semibold max-xl:sr-only">{{ t('review') }}</h1>
    <SegmentedControl
      :model-value="list"
      :label="t('review')"
      :options="[
        { value: 'inbox', label: t('inbox') },
        { value: 'processed', label: t('processed') },
      ]"
      @update:model-value="router.push({ name: $event })"
    />
  </div>
</template>
