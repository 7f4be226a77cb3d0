<script setup lang="ts">
import { Download, FolderGit2, KeyRound, Monitor, ScrollText, User, X } from '@lucide/vue';
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { personName } from '#renderer/platform/person-name.ts';
import { textOf } from '#renderer/platform/registered-domains.ts';
import { useUrlUpdate, useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import DateField from '#renderer/ui/DateField.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { formatTime } from '#renderer/ui/format.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import SearchField from '#renderer/ui/SearchField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import { COMPUTER_WORDS } from '#shared/app/audit/words.ts';
import type { Actor } from '#shared/platform/actor.ts';
import type { AuditAction } from '#shared/platform/contract-types.ts';
import { api } from '../api.ts';
import { auditActions } from '../names.ts';
import { detailsOf } from './details.ts';
import { t } from './words.ts';

const ACTOR_ICONS = { key: KeyRound, account: User, computer: Monitor, source: FolderGit2 };

const actions = Object.keys(auditActions) as AuditAction[];

const q = useUrlValue('q');
const action = useUrlValue('action');
const since = useUrlValue('since');
const until = useUrlValue('until');
/** The id of the key or account whose activity is shown, and the name that heads it. */
const [involving, involvedName] = [useUrlValue('involving'), useUrlValue('name')];
const updateUrl = useUrlUpdate();

const nameOf = ({ kind, name }: Actor) =>
  kind === 'computer' ? textOf(COMPUTER_WORDS) : personName({ name });

/** A day's moment in local time. A year that is still being typed counts as no date. */
function momentOf(day: string, time: string): number | undefined {
  const moment = new Date(`${day}T${time}`).getTime();
  return moment >= 0 ? moment : undefined;
}

const filters = computed(() => ({
  q: q.value,
  involving: involving.value,
  action: actions.find((known) => known === action.value),
  since: momentOf(since.value, '00:00'),
  until: momentOf(until.value, '24:00'),
}));
const isFiltered = computed(() => Object.values(filters.value).some(Boolean));
const list = usePagedList(
  () => ['audit', JSON.stringify(filters.value)],
  (page) => api.audit.list({ query: { ...page, ...filters.value } }),
);
const exporting = useQuickAction(async () => {
  saveFile(await api.audit.export({ query: filters.value }), 'audit.csv');
});
const columns = computed(() => [
  { title: t('time'), width: '10.5rem' },
  { title: t('actor'), width: '1.1fr' },
  { title: t('action'), width: '9.5rem' },
  { title: t('target'), width: '1.1fr' },
  { title: t('details'), width: '2.4fr' },
]);
</script>

<template>
  <div class="toolbar px-4">
    <h2 class="sr-only">{{ t('title') }}</h2>
    <SearchField v-model="q" :label="t('search')" class="flex-1" />
    <SelectField v-model="action" :label="t('action')" label-is="hidden">
      <option value="">{{ t('allActions') }}</option>
      <option v-for="name in actions" :key="name" :value="name">
        {{ textOf(auditActions[name]) }}
      </option>
    </SelectField>
    <DateField v-model="since" :label="t('since')" label-is="beside" />
    <DateField v-model="until" :label="t('until')" label-is="beside" />
    <AppButton
      :icon="Download"
      :label="t('export')"
      :busy="exporting.busy"
      @click="exporting.run()"
    />
  </div>
  <div v-if="involving" class="flex shrink-0 items-center gap-1 border-b bg-panel px-4 py-1">
    <h3 class="truncate font-medium">{{ t('activityOf', { name: involvedName || involving }) }}</h3>
    <AppButton
      variant="quiet"
      :icon="X"
      :label="t('showEveryone')"
      @click="updateUrl({ involving: '', name: '' })"
    />
  </div>
  <ErrorNotice :error="list.error" class="m-3" />
  <EmptyState v-if="list.isEmpty && isFiltered" :icon="ScrollText" :title="t('noMatches')">
    <RouterLink to="/settings/audit" class="link">{{ t('clear') }}</RouterLink>
  </EmptyState>
  <EmptyState
    v-else-if="list.isEmpty"
    :icon="ScrollText"
    :title="t('empty')"
    :text="t('emptyText')"
  />
  <VirtualTable
    v-else
    v-slot="{ row }"
    :source="list"
    :label="t('title')"
    :row-height="46"
    :columns
  >
    <div role="cell" class="text-xs text-muted tabular-nums">{{ formatTime(row.createdAt) }}</div>
    <div role="cell" class="flex items-center gap-2">
      <component :is="ACTOR_ICONS[row.actor.kind]" class="size-3.5 text-muted" />
      <div class="min-w-0">
        <p class="truncate" :title="nameOf(row.actor)">{{ nameOf(row.actor) }}</p>
        <p class="truncate text-xs text-muted">{{ row.address }}</p>
      </div>
    </div>
    <div role="cell" class="font-medium">{{ textOf(auditActions[row.action]) }}</div>
    <div role="cell" class="line-clamp-2 wrap-anywhere" :title="row.target.name">
      {{ row.action.startsWith('account.') ? personName(row.target) : row.target.name }}
    </div>
    <div role="cell" class="flex flex-wrap gap-x-3 text-xs">
      <span
        v-for="({ name, full, short }, index) in detailsOf(row)"
        :key="index"
        :title="full"
        class="truncate"
      >
        <span class="text-muted">{{ name }}</span> {{ short }}
      </span>
    </div>
  </VirtualTable>
</template>
