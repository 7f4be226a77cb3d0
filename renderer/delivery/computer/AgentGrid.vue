<!--
  A grid with a row for each published skill and a column for each agent. A tick installs, and
  clearing it removes.
-->
<script setup lang="ts">
import { Library } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref, watch } from 'vue';
import { RouterLink } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import SkillIcon from '#renderer/registry/skills/SkillIcon.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import SearchField from '#renderer/ui/SearchField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { Computer } from '#shared/delivery/computer/schemas.ts';
import { AGENTS, USUAL_AGENTS } from '#shared/delivery/installer/agents.ts';
import { alwaysLoadedCost } from '#shared/registry/skill-md/tokens.ts';
import { api } from '../api.ts';
import { useChanges } from './changes.ts';
import ColumnTick from './ColumnTick.vue';
import ConsentDialog from './ConsentDialog.vue';
import GridCell from './GridCell.vue';
import { t } from './words.ts';

const { computer } = defineProps<{ computer: Computer }>();

const [q, scope, changes] = [useUrlValue('q'), useUrlValue('scope'), useChanges()];
const list = usePagedList(
  () => ['skills', 'catalog-list', q.value],
  (page) => api.catalog.list({ query: { ...page, q: q.value } }),
);
const copiesByName = computed(() => Map.groupBy(computer.copies, ({ name }) => name));

const { data: names } = useQuery({
  key: () => ['skills', 'catalog-names', q.value],
  async query() {
    const rows = await loadAll((page) => api.catalog.list({ query: { ...page, q: q.value } }));
    return rows.map(({ name }) => name);
  },
});

/** Of the many agents there are, the grid shows those on this computer and those asked for. */
const asked = ref<string[]>([]);
const inScope = computed(
  () => computer.scopes.find(({ path }) => path === scope.value)?.agents ?? [],
);
const agents = computed(() => {
  const usual = computer.presentAgents.length > 0 ? computer.presentAgents : USUAL_AGENTS;
  return inScope.value.filter(({ id }) => usual.includes(id) || asked.value.includes(id));
});
const others = computed(() =>
  inScope.value
    .filter((agent) => !agents.value.includes(agent))
    .map(({ id }) => ({ id, title: AGENTS[id].title }))
    .sort((a, b) => a.title.localeCompare(b.title)),
);
// A column stays once it was shown, or the usual ones would go at the first install.
watch(
  agents,
  (shown) => {
    const added = shown.filter(({ id }) => !asked.value.includes(id));
    if (added.length > 0) asked.value.push(...added.map(({ id }) => id));
  },
  { immediate: true },
);
function addColumn({ target }: Event) {
  const select = target as HTMLSelectElement;
  asked.value.push(select.value);
  select.value = '';
}
const columns = computed(() => [
  { title: t('skill'), note: t('alwaysLoaded'), width: 'minmax(14rem, 24rem)' },
  ...agents.value.map(({ id, tokenCost }) => ({
    title: AGENTS[id].title,
    note: t('tokens', { number: formatNumber(tokenCost) }),
    width: '6rem',
  })),
]);
const configure = useQuickAction((autoUpdate: boolean) =>
  api.computer.configure({ body: { autoUpdate } }),
);
</script>

<template>
  <div class="toolbar gap-x-4 px-4">
    <SearchField v-model="q" :label="t('search')" class="w-56" />
    <SelectField v-model="scope" :label="t('installFor')" label-is="hidden" class="max-w-72">
      <option value="">{{ t('forUser') }}</option>
      <option
        v-for="{ path, label } in computer.scopes.filter((one) => one.path && one.exists)"
        :key="path"
        :value="path"
      >
        {{ label }}
      </option>
    </SelectField>
    <SelectField
      model-value=""
      :label="t('otherAgent')"
      label-is="hidden"
      class="mr-auto"
      @change="addColumn"
    >
      <option value="">{{ t('otherAgent') }}</option>
      <option v-for="{ id, title } in others" :key="id" :value="id">{{ title }}</option>
    </SelectField>
    <CheckboxField
      :model-value="computer.autoUpdate"
      :label="t('autoUpdate')"
      @update:model-value="configure.run(!computer.autoUpdate)"
    />
  </div>
  <ErrorNotice :error="list.error" class="m-3" />
  <p v-if="list.isEmpty && q" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
  <EmptyState
    v-else-if="list.isEmpty"
    :icon="Library"
    :title="t('nothingPublished')"
    :text="t('nothingPublishedText')"
  >
    <RouterLink to="/skills" class="link">{{ t('goToSkills') }}</RouterLink>
  </EmptyState>
  <div v-else class="flex min-h-0 flex-1 overflow-x-auto">
    <VirtualTable
      :source="list"
      :label="t('agents')"
      :row-height="40"
      :columns
      :style="{ minWidth: `${17 + agents.length * 7}rem` }"
    >
      <template #header="{ index }">
        <!-- The note is as tall as a tick, so that it stays in line with the figures that it names. -->
        <span v-if="index === 0" class="block h-5" />
        <ColumnTick
          v-for="{ id } in index > 0 ? agents.slice(index - 1, index) : []"
          :key="id"
          :agent="id"
          :scope
          :names="names ?? []"
          :copies-by-name
        />
      </template>
      <template #default="{ row }">
        <div role="cell" class="flex items-center gap-2">
          <SkillIcon :skill="row" />
          <RouterLink
            :to="`/skills/${row.id}`"
            class="truncate font-medium hover:underline"
            :title="row.description"
            >{{ row.name }}</RouterLink
          >
          <span class="text-xs whitespace-nowrap text-muted">
            v{{ row.version }} · {{ t('tokens', { number: formatNumber(alwaysLoadedCost(row)) }) }}
          </span>
        </div>
        <GridCell
          v-for="agent in agents"
          :key="agent.id"
          :skill="row"
          :agent
          :scope
          :copies="copiesByName.get(row.name) ?? []"
          :make="changes.run"
        />
      </template>
    </VirtualTable>
  </div>
  <ConsentDialog
    v-if="changes.contested"
    :change="changes.contested"
    @close="changes.contested = undefined"
  />
</template>
