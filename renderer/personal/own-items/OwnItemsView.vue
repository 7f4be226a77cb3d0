<!-- The items of the viewer and of their workspaces, which the Library shows under "Mine". -->
<script setup lang="ts">
import { BookMarked, BookOpen, Bot, CircleArrowUp, Plus, TriangleAlert } from '@lucide/vue';
import { computed, reactive, ref } from 'vue';
import { useRouter } from 'vue-router';
import ServerDialog from '#renderer/mcp/form/ServerDialog.vue';
import ServerStatus from '#renderer/mcp/servers/ServerStatus.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { NEW } from '#renderer/registry/entries/entry.ts';
import EntryList from '#renderer/registry/entries/EntryList.vue';
import LibraryPanes from '#renderer/registry/library/LibraryPanes.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { McpServer } from '#shared/mcp/servers/schemas.ts';
import { PERSONAL, type OwnItem, type OwnSkill } from '#shared/personal/own-items/schemas.ts';
import type { Page } from '#shared/platform/api/list.ts';
import TextEditor from '../TextEditor.vue';
import AgentDialog from './AgentDialog.vue';
import { OWN_KINDS, OWN_ROUTES } from './kinds.ts';
import { useOwners } from './owners.ts';
import OwnerField from './OwnerField.vue';
import OwnServerPane from './OwnServerPane.vue';
import { TEXT_ITEMS } from './text-items.ts';
import TextItemPane from './TextItemPane.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id?: string }>();

const [router, owners] = [useRouter(), useOwners()];
const [q, wantedKind, wantedScope] = [useUrlValue('q'), useUrlValue('kind'), useUrlValue('scope')];
const kind = computed(() => OWN_KINDS.find((name) => name === wantedKind.value) ?? 'skills');
/** A workspace that the viewer has left is no filter. */
const shown = computed(() =>
  owners.value.find((one) => (one.id || PERSONAL) === wantedScope.value),
);
const scope = computed({
  get: () => (shown.value ? wantedScope.value : ''),
  set: (value) => (wantedScope.value = value),
});

const list = usePagedList(
  () => ['own-library', 'list', kind.value, scope.value, q.value],
  (page): Promise<Page<OwnItem | (OwnItem & McpServer) | Omit<OwnSkill, 'instructions'>>> =>
    OWN_ROUTES[kind.value].list({ query: { ...page, q: q.value, scope: scope.value } }),
);
const rows = useOpenRow(list, () => id, ['q', 'kind', 'scope']);

const dialog = ref<'server' | 'agent'>();
const addingTo = ref('');
useKeptFields('adding-to', reactive({ addingTo }));
function add() {
  if (id !== NEW) addingTo.value = shown.value?.id ?? '';
  if (kind.value === 'mcp') dialog.value = 'server';
  else void router.push(rows.linkTo(NEW));
}
useShortcuts({ n: add });
</script>

<template>
  <LibraryPanes :caption="owners.length > 1 ? undefined : t('caption')">
    <template #toolbar>
      <SelectField
        v-if="owners.length > 1"
        v-model="scope"
        :label="t('showOwner')"
        label-is="hidden"
        class="w-0 min-w-24 flex-1"
      >
        <option value="">{{ t('allOwners') }}</option>
        <option v-for="one in owners" :key="one.id" :value="one.id || PERSONAL">
          {{ one.name }}
        </option>
      </SelectField>
      <AppButton :icon="Bot" @click="dialog = 'agent'">{{ t('agent') }}</AppButton>
      <AppButton variant="primary" :icon="Plus" :label="t(`add.${kind}`)" @click="add" />
    </template>
    <template #list>
      <EntryList :label="t('title')" :list :rows :open-id="id" :is-narrowed="q !== ''">
        <template #status="{ row }">
          <span v-if="row.workspaceId" class="chip max-w-28"
            ><span class="truncate">{{ row.workspaceName }}</span></span
          >
          <StatusBadge
            v-if="'recall' in row && row.recall"
            :tone="row.recall.isKept ? 'warning' : 'danger'"
            :icon="TriangleAlert"
            >{{ t('isRecalled') }}</StatusBadge
          >
          <StatusBadge
            v-else-if="row.source?.hasChanged && !row.source.isSkipped"
            tone="accent"
            :icon="CircleArrowUp"
            >{{ t('hasUpdate') }}</StatusBadge
          >
          <ServerStatus v-else-if="'transport' in row" :server="row" />
        </template>
        <template #detail="{ row }">{{ 'url' in row ? row.url : row.description }}</template>
      </EntryList>
    </template>

    <template v-if="id">
      <OwnServerPane v-if="kind === 'mcp'" :id :key="id" @gone="rows.openNext()" />
      <TextItemPane v-else-if="id !== NEW" :id :key="`text-${id}`" :kind @gone="rows.openNext()" />
      <TextEditor
        v-else
        :key="kind"
        :kind="TEXT_ITEMS[kind].editor"
        :stored="TEXT_ITEMS[kind].blank"
        :save="(changes) => TEXT_ITEMS[kind as 'skills' | 'prompts'].create(changes, addingTo)"
        @saved="rows.open"
        @cancel="rows.open('')"
      >
        <OwnerField v-model="addingTo" />
      </TextEditor>
    </template>
    <EmptyState
      v-else-if="list.isEmpty && !q"
      :icon="BookMarked"
      :title="t(`empty.${kind}`)"
      :text="t(`emptyText.${kind}`)"
    >
      <AppButton variant="primary" :icon="Plus" @click="add">{{ t(`addFirst.${kind}`) }}</AppButton>
      <AppButton :icon="BookOpen" @click="router.push({ path: '/library', query: { kind } })">{{
        t('browse')
      }}</AppButton>
    </EmptyState>
  </LibraryPanes>

  <ServerDialog
    v-if="dialog === 'server'"
    :workspace-id="addingTo"
    @added="rows.open"
    @close="dialog = undefined"
  >
    <OwnerField v-model="addingTo" />
  </ServerDialog>
  <AgentDialog v-if="dialog === 'agent'" @close="dialog = undefined" />
</template>
