<!-- Every skill, or every plugin, of the team, published or not, as admins keep them. -->
<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useRefresh } from '#renderer/platform/live.ts';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { api } from '../api.ts';
import NewDrafts from '../drafts/NewDrafts.vue';
import NewSkillDialog from '../drafts/NewSkillDialog.vue';
import { DeletionNotices, SkillListLinks } from '../extension-points.ts';
import { provideKind } from '../kinds/shown-kind.ts';
import LibraryPanes from '../library/LibraryPanes.vue';
import OtherMatches from '../library/OtherMatches.vue';
import SkillPane from '../skills/SkillPane.vue';
import BulkPane from './BulkPane.vue';
import FilterBar from './FilterBar.vue';
import { FILTER_NAMES, useFilters } from './filters.ts';
import { useWords } from './kind-words.ts';
import { LIBRARY_KINDS } from './library-kind.ts';
import { useSelection } from './selection.ts';
import SkillList from './SkillList.vue';

const { id, kind = 'skill' } = defineProps<{ id?: string; kind?: Kind }>();

const t = useWords(provideKind(() => kind));
const place = LIBRARY_KINDS[kind];
const [viewer, filters] = [useViewer(), useFilters(kind)];
const list = usePagedList(
  () => ['skills', 'list', JSON.stringify(filters.query)],
  (page) => api.skills.list({ query: { ...page, ...filters.query } }),
);
const { open, openNext } = useOpenRow(list, () => id, [...FILTER_NAMES, 'tab'], {
  followsSearch: true,
});
const selection = useSelection(filters);
const refresh = useRefresh();

/** All of the trash, of which the list may show a part. */
const { data: trashCount } = useQuery({
  key: ['skills', 'trash-count', kind],
  query: async () =>
    (await api.skills.list({ query: { kind, trashed: true, limit: 1 } })).meta.total,
  enabled: () => filters.isTrash,
});

const dialog = ref<'new' | 'emptyTrash'>();
useShortcuts({ n: () => (dialog.value = 'new') });

/** The list is read again before a row is chosen, since any of its rows may have gone too. */
async function closeSelection() {
  void refresh(['skills']);
  await open('');
  selection.clear();
}

async function emptyTrash() {
  const { changed } = await api.organize.emptyTrash({ query: { kind } });
  toast(t('done.purge', { count: changed }));
  await closeSelection();
}
</script>

<template>
  <LibraryPanes>
    <template #toolbar>
      <FilterBar />
      <AppButton variant="primary" :icon="Plus" :label="t('new')" @click="dialog = 'new'" />
    </template>
    <template #list>
      <NewDrafts v-if="!filters.isNarrowed" />
      <p v-if="list.isEmpty && filters.isNarrowed" class="p-4 text-center text-muted">
        {{ t(filters.isTrash && !filters.q && !filters.tag ? 'trashEmpty' : 'noMatches') }}
        <RouterLink :to="{ name: place.team.view }" class="link">{{ t('showAll') }}</RouterLink>
      </p>
      <OtherMatches v-if="list.isEmpty && filters.q" />
      <SkillList :list :filters :selection :open-id="id" @open="open" />
      <div class="flex h-7 shrink-0 items-center gap-3 border-t px-3 text-xs text-muted">
        <span class="mr-auto">{{
          t('total', { count: list.total, number: formatNumber(list.total) })
        }}</span>
        <SkillListLinks />
        <button
          v-if="filters.isTrash && list.total > 0 && trashCount"
          class="link"
          @click="dialog = 'emptyTrash'"
        >
          {{ t('emptyTrash', { count: trashCount }) }}
        </button>
      </div>
    </template>
    <BulkPane
      v-if="selection.skills.length > 0"
      :selection
      :total="list.total"
      :is-trash="filters.isTrash"
      @gone="closeSelection"
    />
    <SkillPane v-else-if="id" :skill-id="id" @gone="openNext" />
    <EmptyState
      v-else-if="list.isEmpty && !filters.isNarrowed"
      :icon="place.icon"
      :title="t('empty')"
      :text="t('emptyText')"
    >
      <AppButton variant="primary" :icon="Plus" @click="dialog = 'new'">{{ t('write') }}</AppButton>
      <RouterLink
        v-if="viewer.isOwner && kind === 'skill'"
        to="/computer/adopt"
        class="link self-center"
        >{{ t('adopt') }}</RouterLink
      >
      <RouterLink v-else to="/inbox" class="link self-center">{{ t('goToInbox') }}</RouterLink>
    </EmptyState>
  </LibraryPanes>

  <NewSkillDialog v-if="dialog === 'new'" @close="dialog = undefined" />
  <ConfirmDialog
    v-if="dialog === 'emptyTrash'"
    :title="t('emptyTrashTitle', { count: trashCount ?? 0 })"
    :confirm="t('confirm.purge')"
    destructive
    :action="emptyTrash"
    @close="dialog = undefined"
  >
    <p v-if="trashCount && trashCount > list.total" class="font-medium">
      {{ t('emptyTrashHidden', { count: trashCount - list.total }) }}
    </p>
    <p>{{ t('text.purge') }}</p>
    <DeletionNotices :of="{ trashed: true }" for-good />
  </ConfirmDialog>
</template>
