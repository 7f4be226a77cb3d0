<!-- The versions of a skill that members can have, and what each changed. -->
<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import { useUrlUpdate, useUrlValue } from '#renderer/platform/url-state.ts';
import type { FileSet } from '../files/content.ts';
import FileBrowser from '../files/FileBrowser.vue';
import { t as skillWords } from '../skills/words.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import VirtualList from '#renderer/ui/VirtualList.vue';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import { api } from '../api.ts';
import UpstreamLine from '../sources/upstream/UpstreamLine.vue';
import { t } from './words.ts';

const { id } = defineProps<{ id: string }>();

const list = usePagedList(
  () => ['skills', 'catalog-versions', id],
  (query) => api.catalog.versions({ id, query }),
);
const [to, from, updateUrl] = [useUrlValue('version'), useUrlValue('from'), useUrlUpdate()];
const show = (version?: number, earlier?: number) =>
  updateUrl({ version, from: earlier, file: '' });

async function load(versions: { before: string; after: string }): Promise<FileSet> {
  const filesOf = async (version: string) =>
    version ? (await api.catalog.version({ id, version })).assets : [];
  return {
    changes: compareManifests(
      ...(await Promise.all([filesOf(versions.before), filesOf(versions.after)])),
    ),
    comparing: versions.before !== '',
    read: (side, path) => api.catalog.versionFile({ id, version: versions[side], query: { path } }),
  };
}
const { data: files, error } = useQuery({
  key: () => ['skills', 'catalog-changes', id, from.value, to.value],
  query: () => load({ before: from.value, after: to.value }),
  enabled: () => to.value !== '',
});
</script>

<template>
  <template v-if="to">
    <div class="toolbar">
      <AppButton variant="quiet" :icon="ArrowLeft" @click="show()">{{
        t('allVersions')
      }}</AppButton>
      <span class="font-medium">{{ from ? `v${from} → v${to}` : `v${to}` }}</span>
    </div>
    <ErrorNotice v-if="error" :error class="m-3" />
    <FileBrowser v-else-if="files" :files :first-view="from ? 'source' : 'preview'" />
  </template>
  <template v-else>
    <ErrorNotice :error="list.error" class="m-3" />
    <VirtualList
      v-slot="{ row, index }"
      :source="list"
      :label="skillWords('history')"
      :row-height="62"
    >
      <div class="flex items-center gap-2 border-b px-4 py-3">
        <span class="min-w-9 text-base font-semibold">v{{ row.version }}</span>
        <div class="flex min-w-0 flex-1 flex-col gap-0.5">
          <p class="line-clamp-3 wrap-anywhere empty:hidden" v-text="row.note" />
          <UpstreamLine v-if="row.upstream" :upstream="row.upstream" />
          <p class="text-xs text-muted">
            {{ t('published') }} <TimeAgo :time="row.publishedAt" />
            <template v-if="row.declaredVersion">
              · {{ skillWords('declared', { version: row.declaredVersion }) }}</template
            >
          </p>
        </div>
        <AppButton class="min-w-20" @click="show(row.version, list.rowAt(index + 1)?.version)">{{
          skillWords(index + 1 < list.total ? 'viewChanges' : 'viewFiles')
        }}</AppButton>
      </div>
    </VirtualList>
  </template>
</template>
