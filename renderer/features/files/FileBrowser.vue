<!-- A tree of files beside the open one's content or diff. Nothing here can be edited. -->
<script setup lang="ts">
import { FileX } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import { countFindings, type Finding } from '#shared/findings/finding.ts';
import FindingCounts from '../findings/FindingCounts.vue';
import ChangeIcon from './ChangeIcon.vue';
import type { FileSet } from './content.ts';
import FileTree from './FileTree.vue';
import FileViewer from './FileViewer.vue';
import { useOpenPlace } from './open-place.ts';
import { pathsInTreeOrder } from './tree.ts';
import { t } from './words.ts';

const {
  files,
  findings = [],
  firstView,
} = defineProps<{ files: FileSet; findings?: Finding[]; firstView: 'source' | 'preview' }>();

const { path: wantedPath, line, open } = useOpenPlace();
const view = ref(firstView);
watch(line, () => line.value && (view.value = 'source'), { immediate: true });

const byPath = computed(() => new Map(files.changes.map((change) => [change.path, change])));
const changed = computed(() => files.changes.filter(({ change }) => change !== 'unchanged'));
const unchangedCount = computed(() => files.changes.length - changed.value.length);
const showAll = ref(false);
const paths = computed(() =>
  files.changes
    .filter(
      ({ change, path }) =>
        showAll.value ||
        changed.value.length === 0 ||
        change !== 'unchanged' ||
        path === wantedPath.value,
    )
    .map(({ path }) => path),
);
const current = computed(
  () =>
    byPath.value.get(wantedPath.value) ?? byPath.value.get(pathsInTreeOrder(paths.value)[0] ?? ''),
);
const findingsByPath = computed(() => Map.groupBy(findings, ({ path }) => path));
</script>

<template>
  <SplitPanes v-if="current" name="files" :first-percent="26">
    <template #first>
      <div class="toolbar justify-between gap-y-0 text-xs">
        <h3 class="font-semibold">
          {{ t(files.comparing ? 'changedCount' : 'fileCount', { count: changed.length }) }}
        </h3>
        <button
          v-if="unchangedCount > 0 && changed.length > 0"
          class="link"
          @click="showAll = !showAll"
        >
          {{ showAll ? t('hideUnchanged') : t('showUnchanged', { count: unchangedCount }) }}
        </button>
      </div>
      <FileTree v-slot="{ row }" :paths :open-path="current.path" @open="open({ path: $event })">
        <template v-if="!row.isFolder">
          <FindingCounts :counts="countFindings(findingsByPath.get(row.path) ?? [])" />
          <ChangeIcon v-if="files.comparing" :change="byPath.get(row.path)?.change" />
        </template>
      </FileTree>
    </template>
    <FileViewer
      v-model:view="view"
      :files
      :change="current"
      :findings
      :line
      @open="byPath.has($event) && open({ path: $event })"
    />
  </SplitPanes>
  <EmptyState v-else :icon="FileX" :title="t('noFiles')" :text="t('noFilesText')" />
</template>
