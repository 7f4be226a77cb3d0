<script setup lang="ts">
import { Columns2, Download, Rows2 } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { useLocalStorage } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { CodeView, DiffView } from '#renderer/ui/monaco/lazy.ts';
import type { Mark } from '#renderer/ui/monaco/mark.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { useShortcuts } from '#renderer/ui/shortcuts.ts';
import { extensionOf, fileNameOf, type FileChange } from '#shared/platform/files/manifest.ts';
import ChangeIcon from './ChangeIcon.vue';
import { loadContent, type FileSet } from './content.ts';
import FileHeader from './FileHeader.vue';
import FilePanel from './FilePanel.vue';
import ImagePreview from './ImagePreview.vue';
import MarkdownPreview from './MarkdownPreview.vue';
import { remarksOn } from './remarks.ts';
import { t } from './words.ts';

const {
  files,
  change,
  marks: allMarks,
  line,
  removedLine,
} = defineProps<{
  files: FileSet;
  change: FileChange;
  marks: (path: string) => Mark[];
  line?: number;
  removedLine?: number;
}>();
const view = defineModel<'source' | 'preview'>('view', { required: true });
const emit = defineEmits<{
  open: [path: string];
  moved: [line: number, isRemoved?: boolean];
  picked: [line: number, isRemoved?: boolean];
}>();
defineSlots<Record<'actions' | 'above', (props: { change: FileChange }) => unknown>>();

const insistedOn = ref<string>();
const insist = computed(
  () => insistedOn.value === change.path || (line ?? removedLine) !== undefined,
);

// The previous file stays, header and all, until this one is here.
const {
  data: shown,
  error,
  isPlaceholderData,
  refetch,
} = useQuery({
  key: () => ['content', JSON.stringify(change), insist.value],
  query: async () => ({ change, content: await loadContent(files, change, insist.value) }),
  placeholderData: (previous) => previous,
  gcTime: 30_000,
});
const file = computed(() => shown.value?.change.after ?? shown.value?.change.before);
const content = computed(() => shown.value?.content);
const marks = computed(() => allMarks(file.value?.path ?? ''));
const remarks = computed(() =>
  shown.value ? remarksOn(shown.value.change, shown.value.content) : [],
);
const markdown = computed(() => {
  if (extensionOf(file.value?.path ?? '') !== 'md') return undefined;
  if (content.value?.kind === 'diff') return content.value.after || undefined;
  return content.value?.kind === 'text' ? content.value.text : undefined;
});
const previewing = computed(() => markdown.value !== undefined && view.value === 'preview');

const layout = useLocalStorage<'split' | 'unified'>('diff-layout', 'unified');
useShortcuts({
  p: () => (view.value = view.value === 'source' ? 'preview' : 'source'),
  s: () => (layout.value = layout.value === 'split' ? 'unified' : 'split'),
});

const download = useQuickAction(async () => {
  const { path, after } = change;
  saveFile(await files.read(after ? 'after' : 'before', path), fileNameOf(path));
});
</script>

<template>
  <LoadingBar v-if="(isPlaceholderData || !shown) && !error" />
  <ErrorNotice v-if="error" :error class="m-3"
    ><AppButton @click="refetch()">{{ t('retry') }}</AppButton></ErrorNotice
  >
  <template v-else-if="shown && file && content">
    <FileHeader :file>
      <template v-if="files.comparing" #status
        ><ChangeIcon :change="shown.change.change" labelled
      /></template>
      <slot name="actions" :change="shown.change" />
      <SegmentedControl
        v-if="content.kind === 'diff' && !previewing"
        v-model="layout"
        :label="t('layout')"
        :options="[
          { value: 'unified', label: t('unified'), icon: Rows2 },
          { value: 'split', label: t('split'), icon: Columns2 },
        ]"
      />
      <SegmentedControl
        v-if="markdown !== undefined"
        v-model="view"
        :label="t('view')"
        :options="[
          { value: 'source', label: t('source') },
          { value: 'preview', label: t('preview') },
        ]"
      />
      <AppButton variant="quiet" :icon="Download" :label="t('download')" @click="download.run()" />
    </FileHeader>
    <AppNotice v-if="remarks.length > 0" tone="warning" class="m-2">{{
      remarks.join(' ')
    }}</AppNotice>
    <slot name="above" :change="shown.change" />

    <MarkdownPreview
      v-if="previewing"
      :key="file.path"
      :path="file.path"
      :text="markdown ?? ''"
      @open="emit('open', $event)"
    />
    <CodeView
      v-else-if="content.kind === 'text'"
      :path="file.path"
      :text="content.text"
      :marks="marks.filter(({ isRemoved }) => !isRemoved)"
      :line
      @moved="emit('moved', $event)"
      @picked="emit('picked', $event)"
    />
    <DiffView
      v-else-if="content.kind === 'diff'"
      :path="file.path"
      :before="content.before"
      :after="content.after"
      :split="layout === 'split'"
      :unfolded="files.allNew"
      :marks
      :line
      :removed-line
      @moved="(...place) => emit('moved', ...place)"
      @picked="(...place) => emit('picked', ...place)"
    />
    <div v-else-if="content.kind === 'image'" class="flex min-h-0 flex-1 divide-x">
      <ImagePreview v-if="content.before" :image="content.before" :caption="t('before')" />
      <ImagePreview
        v-if="content.after"
        :image="content.after"
        :caption="content.before && t('after')"
      />
    </div>
    <FilePanel v-else :kind="content.kind">
      <AppButton v-if="content.kind === 'binary'" :icon="Download" @click="download.run()">{{
        t('download')
      }}</AppButton>
      <AppButton v-if="content.kind !== 'empty'" @click="insistedOn = file.path">{{
        t('showAnyway')
      }}</AppButton>
    </FilePanel>
  </template>
</template>
