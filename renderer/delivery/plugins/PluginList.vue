<!-- The published plugins, and where on this computer each is installed. -->
<script setup lang="ts">
import { Blocks, PackagePlus } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import ListRow from '#renderer/platform/ListRow.vue';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { useWholeList } from '#renderer/platform/whole-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Computer } from '#shared/delivery/computer/schemas.ts';
import { api } from '../api.ts';
import InstalledPlugin from './InstalledPlugin.vue';
import PluginDialog from './PluginDialog.vue';
import { statusOf } from './status.ts';
import { t } from './words.ts';

defineProps<{ computer: Computer }>();

const { data, error } = useQuery({
  key: ['installs', 'plugins'],
  query: () => api.computer.plugins({}),
  staleTime: 0,
});
/** Those that are installed come first. */
const list = useWholeList(() => {
  if (!data.value) return undefined;
  const { installed, published } = data.value;
  const names = new Set([...installed, ...published].map(({ name }) => name));
  return [...names].map((id) => ({
    id,
    published: published.find(({ name }) => name === id),
    installs: installed.filter(({ name }) => name === id),
  }));
});
const wanted = useUrlValue('plugin');
const open = computed(() => list.rowAt(Math.max(0, list.indexOf(wanted.value))));
const dialog = ref<{ name: string; scope?: string; removes?: boolean }>();
</script>

<template>
  <ErrorNotice :error class="m-3" />
  <EmptyState v-if="list.isEmpty" :icon="Blocks" :title="t('empty')" :text="t('emptyText')">
    <AppButton @click="$router.push('/plugins')">{{ t('toLibrary') }}</AppButton>
  </EmptyState>
  <SplitPanes v-else-if="open" name="library" :first-percent="30">
    <template #first>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('plugins')"
        :row-height="52"
        :open-id="open.id"
        @open="wanted = $event"
      >
        <ListRow
          :to="{ query: { tab: 'plugins', plugin: row.id } }"
          :open="row.id === open.id"
          class="flex h-13 flex-col justify-center border-b"
        >
          <span class="flex items-center gap-2">
            <span class="mr-auto truncate font-medium">{{ row.id }}</span>
            <StatusBadge :tone="statusOf(row.installs).tone">{{
              statusOf(row.installs).label
            }}</StatusBadge>
          </span>
          <span class="truncate text-xs text-muted">{{ row.published?.description }}</span>
        </ListRow>
      </SelectableList>
    </template>
    <header class="toolbar flex-nowrap px-4">
      <h2 class="mr-auto truncate text-lg font-semibold">{{ open.id }}</h2>
      <AppButton
        v-if="open.published"
        variant="primary"
        :icon="PackagePlus"
        @click="dialog = { name: open.id }"
        >{{ t('install') }}</AppButton
      >
    </header>
    <div class="flex min-h-0 flex-1 flex-col gap-5 overflow-y-auto p-4" tabindex="0">
      <p v-if="open.published?.description" class="wrap-anywhere">
        {{ open.published.description }}
      </p>
      <p v-if="open.installs.length === 0" class="text-muted">{{ t('nowhere') }}</p>
      <InstalledPlugin
        v-for="install in open.installs"
        :key="install.scope"
        :install
        @change="dialog = { name: install.name, scope: install.scope }"
        @remove="dialog = { name: install.name, scope: install.scope, removes: true }"
      />
    </div>
  </SplitPanes>
  <PluginDialog
    v-if="dialog && data"
    v-bind="dialog"
    :computer
    :installed="data.installed"
    @close="dialog = undefined"
  />
</template>
