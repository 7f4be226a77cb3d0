<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed } from 'vue';
import ClientSetup from '#renderer/identity/devices/ClientSetup.vue';
import StyleImage from '#renderer/personal/image-styles/StyleImage.vue';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EntryList from '#renderer/registry/entries/EntryList.vue';
import KindSwitch from '#renderer/registry/entries/KindSwitch.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import { KIND_NAMES, KINDS } from './kinds.ts';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const [q, wantedKind] = [useUrlValue('q'), useUrlValue('kind')];
const kind = computed(() => KIND_NAMES.find((name) => name === wantedKind.value) ?? 'skills');
const load = (name: keyof typeof KINDS, page = { offset: 0, limit: 1 }) =>
  KINDS[name].list({ query: { ...page, q: q.value } });
const list = usePagedList(
  () => [KINDS[kind.value].topic, 'catalog-list', q.value],
  (page) => load(kind.value, page),
);
const count = async (name: keyof typeof KINDS) => (await load(name)).meta.total;
const rows = useOpenRow(list, () => id, ['q', 'kind'], { followsSearch: true });
</script>

<template>
  <SplitPanes name="library" :first-percent="30">
    <template #first>
      <EntryList v-model:q="q" :title="t('title')" :list :rows :open-id="id">
        <template #filters><KindSwitch :kinds="KIND_NAMES" :open="kind" :q :count /></template>
        <template v-if="kind === 'styles'" #icon="{ row }">
          <StyleImage :image-style="{ exampleImageUrl: '', ...row }" small />
        </template>
      </EntryList>
    </template>
    <component :is="KINDS[kind].pane" v-if="id" :id />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="BookOpen"
      :title="t('empty')"
      :text="t(`empty.${kind}`)"
    >
      <ClientSetup v-if="kind === 'skills'" />
    </EmptyState>
  </SplitPanes>
</template>
