<script setup lang="ts">
import { Laptop } from '@lucide/vue';
import { computed, watchEffect } from 'vue';
import { RouterLink } from 'vue-router';
import ListRow from '#renderer/platform/ListRow.vue';
import { useOpenRow } from '#renderer/platform/open-row.ts';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { useWholeList } from '#renderer/platform/whole-list.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import SearchField from '#renderer/ui/SearchField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import { COPY_STATUSES, type Copy } from '#shared/delivery/computer/schemas.ts';
import type { AgentId } from '#shared/delivery/installer/agents.ts';
import CopyPane from './CopyPane.vue';
import CopyStatus from './CopyStatus.vue';
import { t } from './words.ts';

const { id, copies } = defineProps<{ id?: string; copies: Copy[]; present: AgentId[] }>();
const emit = defineEmits<{ addFolder: [] }>();

const [q, status] = [useUrlValue('q'), useUrlValue('status')];
const list = useWholeList(() =>
  copies
    .filter((copy) => ['', copy.status].includes(status.value))
    .filter(({ name, label }) =>
      `${name} ${label}`.toLowerCase().includes(q.value.trim().toLowerCase()),
    ),
);
const { linkTo, open, openNext } = useOpenRow(list, () => id, ['q', 'status']);
const copy = computed(() => copies.find((other) => other.id === id));
watchEffect(() => id && !copy.value && void openNext(), { flush: 'post' });
</script>

<template>
  <EmptyState v-if="copies.length === 0" :icon="Laptop" :title="t('empty')" :text="t('emptyText')">
    <AppButton @click="emit('addFolder')">{{ t('addFolder') }}</AppButton>
    <RouterLink to="/computer?tab=agents" class="link self-center" aria-current-value="false">{{
      t('installFromLibrary')
    }}</RouterLink>
  </EmptyState>
  <SplitPanes v-else name="library" :first-percent="30">
    <template #first>
      <div class="toolbar">
        <SearchField v-model="q" :label="t('search')" class="flex-1" />
        <SelectField v-model="status" :label="t('status')" label-is="hidden">
          <option value="">{{ t('anyStatus') }}</option>
          <option v-for="name in COPY_STATUSES" :key="name" :value="name">
            {{ t(`status.${name}`) }}
          </option>
        </SelectField>
      </div>
      <p v-if="list.isEmpty" class="p-4 text-center text-muted">{{ t('noMatches') }}</p>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('found')"
        :row-height="52"
        :open-id="id"
        @open="open"
      >
        <ListRow
          :to="linkTo(row.id)"
          :open="row.id === id"
          class="grid h-13 grid-cols-[1fr_auto] content-center items-center gap-x-2 border-b"
        >
          <span class="truncate font-medium">{{ row.name }}</span>
          <CopyStatus :copy="row" />
          <PathLabel :path="row.label" class="col-span-2 text-xs text-muted" />
        </ListRow>
      </SelectableList>
    </template>
    <CopyPane v-if="copy" :copy :present />
  </SplitPanes>
</template>
