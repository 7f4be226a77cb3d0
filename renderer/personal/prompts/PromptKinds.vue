<!-- Image styles are prompts too, and share their place in the sidebar. -->
<script setup lang="ts">
import { useRouter } from 'vue-router';
import { t } from '#renderer/registry/entries/words.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';

defineProps<{ open: (typeof KINDS)[number] }>();

const KINDS = ['prompts', 'styles'] as const;
const router = useRouter();
</script>

<template>
  <SegmentedControl
    :model-value="open"
    :label="t('kind')"
    :options="KINDS.map((value) => ({ value, label: t(`kind.${value}`) }))"
    @update:model-value="router.push({ name: $event, params: { id: '' } })"
  />
</template>
