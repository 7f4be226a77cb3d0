<!-- The open file: in the editor, as a picture, or as a panel that says why it is neither. -->
<script setup lang="ts">
import { Download, PanelRight } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { refDebounced, useLocalStorage } from '@vueuse/core';
import { computed, reactive, ref, shallowRef, watchEffect } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { CodeEditor } from '#renderer/ui/monaco/lazy.ts';
import { saveFile } from '#renderer/ui/save-file.ts';
import { extensionOf, fileNameOf, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { api } from '../api.ts';
import { isImage, LARGE_TEXT_BYTES } from '../files/content.ts';
import FileHeader from '../files/FileHeader.vue';
import FilePanel from '../files/FilePanel.vue';
import ImagePreview from '../files/ImagePreview.vue';
import MarkdownPreview from '../files/MarkdownPreview.vue';
import { t as fileWords } from '../files/words.ts';
import { marksOn } from '../findings/describe.ts';
import { frontmatterAssistant } from './frontmatter-help.ts';
import { useImageUrls } from './image-urls.ts';
import { t } from './words.ts';
import type { WorkingCopy, WorkingFile } from './working-copy.ts';

const { copy, file, findings } = defineProps<{
  copy: WorkingCopy;
  file: WorkingFile;
  findings: Finding[];
  line?: number;
}>();
const emit = defineEmits<{ open: [path: string] }>();

const focusPath = defineModel<string>('focusPath');

/** Drawing the preview holds up typing, so a long text's preview waits for a pause. */
const PREVIEW = { longText: 20_000, pauseMs: 700, otherwiseMs: 50 };

const insistedOn = reactive(new Set<number>());
const kind = computed(() => {
  if (copy.textFor(file) !== undefined) return 'text';
  if (file.binary) return isImage(file) ? 'image' : 'binary';
  return file.size > LARGE_TEXT_BYTES && !insistedOn.has(file.id) ? 'tooLarge' : 'text';
});
const {
  data: image,
  error,
  isLoading,
} = useQuery({
  key: () => ['working-file', file.id, kind.value],
  async query() {
    if (kind.value === 'text') await copy.load(file);
    return kind.value === 'image' ? api.files.read({ sha256: file.sha256 }) : null;
  },
  gcTime: 0,
});

// The editor stays mounted behind other kinds of file, so that it keeps every undo history.
const edited = shallowRef<{ id: number; path: string; text: string }>();
watchEffect(() => {
  const text = copy.textFor(file);
  if (text !== undefined) edited.value = { id: file.id, path: file.path, text };
});
const marks = computed(() => marksOn(edited.value?.path ?? '', findings));

const wantsPreview = useLocalStorage('editor-preview', true);
const isMarkdown = computed(() => kind.value === 'text' && extensionOf(file.path) === 'md');
const paused = refDebounced(edited, () =>
  (edited.value?.text.length ?? 0) > PREVIEW.longText ? PREVIEW.pauseMs : PREVIEW.otherwiseMs,
);
const previewed = computed(() => (paused.value?.id === edited.value?.id ? paused : edited).value);
const scrolledShare = ref(0);
const imageUrlOf = useImageUrls(copy);

function toggleExecutable() {
  copy.setFiles(
    copy.files.map((other) =>
      other.id === file.id ? { ...other, executable: !other.executable } : other,
    ),
  );
}

const download = useQuickAction(async () => {
  await copy.upload();
  saveFile(await api.files.read({ sha256: file.sha256 }), fileNameOf(file.path));
});
</script>

<template>
  <LoadingBar v-if="isLoading" />
  <FileHeader :file="{ ...file, executable: false }">
    <CheckboxField
      :model-value="file.executable"
      :label="fileWords('executable')"
      class="shrink-0 text-xs text-muted"
      @change="toggleExecutable"
    />
    <AppButton
      v-if="isMarkdown"
      variant="quiet"
      :icon="PanelRight"
      :aria-pressed="wantsPreview"
      class="aria-pressed:bg-selected aria-pressed:text-ink"
      @click="wantsPreview = !wantsPreview"
    >
      {{ fileWords('preview') }}
    </AppButton>
    <AppButton
      variant="quiet"
      :icon="Download"
      :label="fileWords('download')"
      @click="download.run()"
    />
  </FileHeader>
  <ErrorNotice :error class="m-3" />

  <div
    v-if="edited"
    v-show="kind === 'text' && !error"
    :inert="edited.id !== file.id"
    class="flex min-h-0 flex-1 divide-x *:basis-0"
  >
    <CodeEditor
      :document-id="edited.id"
      :path="edited.path"
      :text="edited.text"
      :marks
      :line="edited.id === file.id ? line : undefined"
      :assistant="fileNameOf(edited.path) === SKILL_FILE ? frontmatterAssistant : undefined"
      :wants-focus="edited.id === file.id && focusPath === file.path"
      @change="copy.type"
      @focused="focusPath = undefined"
      @scrolled="scrolledShare = $event"
    />
    <MarkdownPreview
      v-if="isMarkdown && wantsPreview && previewed"
      :key="previewed.id"
      :path="previewed.path"
      :text="previewed.text"
      :scrolled-share
      :image-url-of
      class="min-w-0"
      @open="emit('open', $event)"
    />
  </div>
  <ImagePreview v-if="kind === 'image' && image" :image />
  <FilePanel v-else-if="kind === 'binary' || kind === 'tooLarge'" :kind>
    <AppButton v-if="kind === 'tooLarge'" @click="insistedOn.add(file.id)">{{
      fileWords('showAnyway')
    }}</AppButton>
    <p v-else class="text-muted">{{ t('replaceHint') }}</p>
  </FilePanel>
</template>
