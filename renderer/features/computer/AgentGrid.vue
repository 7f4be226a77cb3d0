<!-- Published skills down, agents across. A tick installs, and clearing it removes. -->
<script setup lang="ts">
import { Library } from '@lucide/vue';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useQuickAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { usePagedList } from '#renderer/app/paged-list.ts';
import { useUrlValue } from '#renderer/app/url-state.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { formatNumber } from '#renderer/ui/format.ts';
import SearchField from '#renderer/ui/SearchField.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { Computer } from '#shared/computer/schemas.ts';
import { AGENTS, USUAL_AGENTS } from '#shared/installs/agents.ts';
import { alwaysLoadedCost } from '#shared/skill-md/tokens.ts';
import SkillIcon from '../skills/SkillIcon.vue';
import { useChanges } from './changes.ts';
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

const showsAll = ref(false);
const agents = computed(() => {
  const usual = computer.presentAgents.length > 0 ? computer.presentAgents : USUAL_AGENTS;
  const all = computer.scopes.find(({ path }) => path === scope.value)?.agents ?? [];
  return all.filter(({ id }) => showsAll.value || usual.includes(id));
});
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
    <select v-model="scope" :aria-label="t('installFor')" class="control max-w-72">
      <option value="">{{ t('forUser') }}</option>
      <option
        v-for="{ path, label } in computer.scopes.filter((one) => one.path && one.exists)"
        :key="path"
        :value="path"
      >
        {{ label }}
      </option>
    </select>
    <label class="mr-auto flex items-center gap-1.5"
      ><input v-model="showsAll" type="checkbox" />{{ t('allAgents') }}</label
    >
    <label class="flex items-center gap-1.5">
      <input
        :checked="computer.autoUpdate"
        type="checkbox"
        @change="configure.run(!computer.autoUpdate)"
      />
      {{ t('autoUpdate') }}
    </label>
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
      v-slot="{ row }"
      :source="list"
      :label="t('agents')"
      :row-height="40"
      :columns
      :style="{ minWidth: `${17 + agents.length * 7}rem` }"
    >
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
    </VirtualTable>
  </div>
  <ConsentDialog
    v-if="changes.contested"
    :change="changes.contested"
    @close="changes.contested = undefined"
  />
</template>
