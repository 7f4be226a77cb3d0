<!-- Chooses which kind a list shows. During a search it says how many of each kind match. -->
<script setup lang="ts" generic="Kind extends 'skills' | 'prompts' | 'mcp' | 'styles'">
import { useQuery } from '@pinia/colada';
import { useRoute, useRouter } from 'vue-router';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { t } from './words.ts';

const { kinds, q, count } = defineProps<{
  kinds: readonly Kind[];
  open: Kind;
  q: string;
  count: (kind: Kind) => Promise<number>;
}>();

const [route, router] = [useRoute(), useRouter()];
const { data: counts } = useQuery({
  key: () => ['matches', String(route.name), q, String(route.query.scope)],
  query: () => Promise.all(q ? kinds.map(count) : []),
  placeholderData: (previous) => previous,
  gcTime: 0,
});
const labelOf = (kind: Kind, index: number) =>
  `${t(`kind.${kind}`)} ${q ? (counts.value?.[index] ?? '') : ''}`.trim();

function show(kind: Kind) {
  const query = { kind, q: route.query.q, scope: route.query.scope };
  void router.push({ name: route.name, params: { id: '' }, query });
}
</script>

<template>
  <SegmentedControl
    :model-value="open"
    :label="t('kind')"
    :options="kinds.map((value, index) => ({ value, label: labelOf(value, index) }))"
    class="h-auto! min-h-7 max-w-full flex-wrap *:h-6"
    @update:model-value="show"
  />
</template>
