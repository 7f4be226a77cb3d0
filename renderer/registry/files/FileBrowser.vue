<!-- A tree of files beside the open one's content or diff. Nothing here can be edited. -->
<script setup lang="ts">
import { FileX } from '@lucide/vue';
import { computed, ref, watch } from 'vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import type { FileChange } from '#shared/platform/files/manifest.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { countFindings } from '#shared/registry/findings/levels.ts';
import { groupByPath } from '#shared/registry/findings/repeats.ts';
import { likelyKindOf, mainFileOf } from '#shared/registry/kinds/kind.ts';
import { marksOn } from '../findings/describe.ts';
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
  moreMarks = () => [],
} = defineProps<{
  files: FileSet;
  findings?: Finding[];
  firstView: 'source' | 'preview';
  /** Marks to show beside those of the findings. */
  moreMarks?: (path: string) => Mark[];
}>();
const emit = defineEmits<{
  moved: [line: number, isRemoved?: boolean];
  picked: [line: number, isRemoved?: boolean];
}>();
defineSlots<Record<'row' | 'actions' | 'above', (props: { change: FileChange }) => unknown>>();

const { path: wantedPath, line, removedLine, open } = useOpenPlace();
const view = ref(firstView);
watch([line, removedLine], () => (line.value ?? removedLine.value) && (view.value = 'source'), {
  immediate: true,
});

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
/** Files that are shown whole open on their SKILL.md or manifest, and a diff on its first change. */
const firstPath = computed(() => {
  const main = files.comparing ? undefined : mainFileOf(likelyKindOf(files.changes), files.changes);
  return main ?? pathsInTreeOrder(paths.value)[0];
});
const current = computed(
  () => byPath.value.get(wantedPath.value) ?? byPath.value.get(firstPath.value ?? ''),
);
defineExpose({ current });
const findingsByPath = computed(() => groupByPath(findings));
const marks = (path: string) => [...marksOn(path, findings), ...moreMarks(path)];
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
          <slot name="row" :change="byPath.get(row.path) ?? current" />
          <!-- In a narrow tree the gravest level is enough, and the name keeps its room. -->
          <span class="contents @max-[14rem]:*:not-first:hidden">
            <FindingCounts :counts="countFindings(findingsByPath.get(row.path) ?? [])" />
          </span>
          <ChangeIcon v-if="files.comparing" :change="byPath.get(row.path)?.change" />
        </template>
      </FileTree>
    </template>
    <FileViewer
      v-model:view="view"
      :files
      :change="current"
      :marks
      :line
      :removed-line
      @open="byPath.has($event) && open({ path: $event })"
      @moved="(...place) => emit('moved', ...place)"
      @picked="(...place) => emit('picked', ...place)"
    >
      <template #actions="{ change }"><slot name="actions" :change /></template>
      <template #above="{ change }"><slot name="above" :change /></template>
    </FileViewer>
  </SplitPanes>
  <EmptyState v-else :icon="FileX" :title="t('noFiles')" :text="t('noFilesText')" />
</template>
