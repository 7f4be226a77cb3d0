<!-- Keeps each document's undo history, cursor and scroll position while it is mounted. -->
<script setup lang="ts">
import { editor } from 'monaco-editor/editor';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { assist } from './assist.ts';
import type { Assistant } from './assistant.ts';
import type { Mark } from './mark.ts';
import { markLines } from './marks.ts';
import { COMMON_OPTIONS, createModel, languageOf } from './setup.ts';

const { documentId, path, text, marks, line, assistant, wantsFocus } = defineProps<{
  documentId: number;
  path: string;
  /** The text has LF endings, and is read only when a document first shows. */
  text: string;
  marks: Mark[];
  line?: number;
  assistant?: Assistant;
  wantsFocus?: boolean;
}>();
const emit = defineEmits<{
  change: [documentId: number, text: string];
  focused: [];
  /** The scroll position, from 0 at the top to 1 at the bottom. */
  scrolled: [share: number];
}>();

const OPTIONS: editor.IStandaloneEditorConstructionOptions = {
  ...COMMON_OPTIONS,
  model: null,
  renderLineHighlight: 'line',
  renderLineHighlightOnlyWhenFocus: true,
  tabSize: 2,
  wordBasedSuggestions: 'off',
  quickSuggestions: { other: 'on', strings: 'on', comments: 'off' },
  // In prose, a closing mark that nobody typed is easily left behind.
  autoClosingQuotes: 'never',
  autoClosingBrackets: 'never',
};

const host = useTemplateRef('host');
const documents = new Map<
  number,
  { model: editor.ITextModel; place?: editor.ICodeEditorViewState | null }
>();

function openDocument(id: number) {
  const model = createModel(path, text);
  model.onDidChangeContent(() => emit('change', id, model.getValue(editor.EndOfLinePreference.LF)));
  documents.set(id, { model });
  return { model, place: null };
}

onMounted(() => {
  if (!host.value) return;
  const view = editor.create(host.value, OPTIONS);
  const lines = markLines(view);
  const stopAssisting = assist(view, () => assistant);
  const shown = [() => documentId, () => path] as const;

  watch(
    shown,
    (_now, [previousId]) => {
      const previous = documents.get(previousId ?? NaN);
      if (previous) previous.place = view.saveViewState();
      const { model, place } = documents.get(documentId) ?? openDocument(documentId);
      editor.setModelLanguage(model, languageOf(path, text));
      view.setModel(model);
      view.restoreViewState(place ?? null);
      view.updateOptions({ ariaLabel: path });
    },
    { immediate: true },
  );
  watch([...shown, () => marks], () => lines.show(marks), { immediate: true });
  watch(
    [...shown, () => line],
    () => {
      lines.goTo(line);
      if (line) view.focus();
    },
    { immediate: true },
  );
  view.onDidChangeModelContent(() => lines.goTo(undefined));
  view.onDidScrollChange(({ scrollTop, scrollHeight }) => {
    emit('scrolled', scrollTop / Math.max(1, scrollHeight - view.getLayoutInfo().height));
  });
  if (document.activeElement === document.body) view.focus();
  watch(
    () => wantsFocus,
    () => {
      if (!wantsFocus) return;
      // A dialog that is closing hands the focus back first.
      requestAnimationFrame(() => view.focus());
      emit('focused');
    },
    { immediate: true, flush: 'post' },
  );

  onBeforeUnmount(() => {
    stopAssisting();
    view.dispose();
    for (const { model } of documents.values()) model.dispose();
  });
});
</script>

<template>
  <div ref="host" class="min-h-0 min-w-0 flex-1" />
</template>
