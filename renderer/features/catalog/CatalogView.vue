<script setup lang="ts">
import { BookOpen } from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import ListRow from '#renderer/app/ListRow.vue';
import { useOpenRow } from '#renderer/app/open-row.ts';
import { usePagedList } from '#renderer/app/paged-list.ts';
import SelectableList from '#renderer/app/SelectableList.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import HighlightedText from '#renderer/ui/HighlightedText.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import ClientSetup from '../devices/ClientSetup.vue';
import SkillIcon from '../skills/SkillIcon.vue';
import { KIND_NAMES, KINDS } from './kinds.ts';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const router = useRouter();
const [q, wantedKind] = [useUrlValue('q'), useUrlValue('kind')];
const kind = computed({
  get: () => KIND_NAMES.find((name) => name === wantedKind.value) ?? 'skills',
  set: (name) =>
    void router.push({ path: '/catalog', query: { kind: name, q: q.value || undefined } }),
});
const list = usePagedList(
  () => [KINDS[kind.value].topic, 'catalog-list', q.value],
  (page) => KINDS[kind.value].list({ query: { ...page, q: q.value } }),
);
const { linkTo, open } = useOpenRow(list, () => id, ['q', 'kind']);
</script>

<template>
  <SplitPanes name="library" :first-percent="30">
    <template #first>
      <div class="toolbar py-2">
        <h1 class="text-base font-semibold">{{ t('title') }}</h1>
        <SearchField v-model="q" :label="t('search')" class="flex-1" />
        <div class="w-full pb-1">
          <SegmentedControl
            v-model="kind"
            :label="t('kind')"
            :options="KIND_NAMES.map((value) => ({ value, label: t(`kind.${value}`) }))"
          />
        </div>
      </div>
      <p v-if="list.isEmpty && q" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('title')"
        :row-height="52"
        :open-id="id"
        @open="open"
      >
        <ListRow
          :to="linkTo(row.id)"
          :open="row.id === id"
          class="grid h-13 grid-cols-[auto_1fr] content-center items-center gap-x-2.5 border-b"
        >
          <SkillIcon :skill="row" class="row-span-2" />
          <span class="truncate font-medium">{{ row.name }}</span>
          <HighlightedText
            :parts="
              row.snippet?.parts ?? [
                { text: row.displayDescription || row.description, match: false },
              ]
            "
            class="truncate text-xs text-muted"
          />
        </ListRow>
      </SelectableList>
    </template>
    <component :is="KINDS[kind].pane" v-if="id" :id />
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="BookOpen"
      :title="t('empty')"
      :text="t(`empty.${kind}`)"
      ><ClientSetup v-if="kind === 'skills'"
    /></EmptyState>
  </SplitPanes>
</template>
