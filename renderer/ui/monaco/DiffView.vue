<!-- Monaco gives a removed file one empty line, and would paint that as added: `data-removed` hides it. -->
<script setup lang="ts">
import { editor } from 'monaco-editor/editor';
import { onBeforeUnmount, onMounted, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import { useShortcuts } from '../shortcuts.ts';
import { t } from '../words.ts';
import type { Mark } from './mark.ts';
import { followLines, markLines } from './marks.ts';
import { followRemovedText, newNumberOf } from './old-lines.ts';
import { COMMON_OPTIONS, createReadOnlyModel } from './setup.ts';

const { path, before, after, split, unfolded, marks, line, removedLine } = defineProps<{
  path: string;
  before: string;
  after: string;
  split: boolean;
  /** Shows the unchanged lines too. */
  unfolded?: boolean;
  marks: Mark[];
  /** The line to go to: in `after`, or in `before`. */
  line?: number;
  removedLine?: number;
}>();
const emit = defineEmits<{
  moved: [line: number, isRemoved?: boolean];
  picked: [line: number, isRemoved?: boolean];
}>();

const OPTIONS: editor.IStandaloneDiffEditorConstructionOptions = {
  ...COMMON_OPTIONS,
  readOnly: true,
  domReadOnly: true,
  // Indentation changes what Python and YAML mean.
  ignoreTrimWhitespace: false,
  useInlineViewWhenSpaceIsLimited: false,
  renderOverviewRuler: false,
  renderMarginRevertIcon: false,
  renderGutterMenu: false,
  originalAriaLabel: t('original'),
  modifiedAriaLabel: t('modified'),
};

const host = useTemplateRef('host');
const shown = shallowRef<editor.IDiffEditorViewModel>();

function discard(diff: editor.IDiffEditorViewModel | undefined) {
  diff?.dispose();
  diff?.model.original.dispose();
  diff?.model.modified.dispose();
}

onMounted(() => {
  if (!host.value) return;
  const view = editor.createDiffEditor(host.value, { ...OPTIONS, renderSideBySide: split });
  const lines = markLines(view.getModifiedEditor());
  followLines(view.getModifiedEditor(), {
    moved: (to) => emit('moved', to),
    picked: (to) => emit('picked', to),
  });
  const oldSide = view.getOriginalEditor();
  const oldLines = markLines(oldSide);
  function placeOf(old: number): [line: number, isRemoved: boolean] {
    const kept = after === '' ? undefined : newNumberOf(old, view.getLineChanges() ?? []);
    return [kept ?? old, kept === undefined];
  }
  followLines(oldSide, {
    moved: (to) => emit('moved', ...placeOf(to)),
    picked: (to) => emit('picked', ...placeOf(to)),
  });
  followRemovedText(view, (to, isInMargin) => {
    emit('moved', ...placeOf(to));
    if (isInMargin) emit('picked', ...placeOf(to));
  });
  useShortcuts({ i: () => view.getModifiedEditor().focus(), I: enterRemovedLines });

  function enterRemovedLines() {
    const first = view.getLineChanges()?.find((change) => change.originalEndLineNumber > 0);
    if (!first) return;
    oldSide.focus();
    oldLines.goTo(first.originalStartLineNumber);
    emit('moved', first.originalStartLineNumber, true);
  }

  const folding = () => ({ enabled: !unfolded, minimumLineCount: 12, contextLineCount: 5 });
  watchEffect(() => view.updateOptions({ hideUnchangedRegions: folding() }));

  // The old diff stays up until the new one is computed, so that nothing flickers.
  watch(
    [() => path, () => before, () => after],
    async (_texts, _previous, onCleanup) => {
      const superseded = new AbortController();
      onCleanup(() => superseded.abort());
      const next = view.createViewModel({
        original: createReadOnlyModel(path, before),
        modified: createReadOnlyModel(path, after),
      });
      await next.waitForDiff();
      if (superseded.signal.aborted) {
        discard(next);
        return;
      }
      view.setModel(next);
      discard(shown.value);
      shown.value = next;
    },
    { immediate: true },
  );
  watch([shown, () => marks], () => {
    lines.show(marks.filter(({ isRemoved }) => !isRemoved));
    oldLines.show(marks.filter(({ isRemoved }) => isRemoved));
  });
  watch([shown, () => removedLine], () => oldLines.goTo(removedLine));
  watch([shown, () => line], () => lines.goTo(line));
  // In a low pane, the first change may lie below the unchanged lines that lead up to it.
  watch(shown, () => {
    const first = view.getLineChanges()?.[0]?.modifiedStartLineNumber;
    if (!first || line || removedLine || unfolded) return;
    view.revealLineInCenterIfOutsideViewport(first, editor.ScrollType.Immediate);
  });
  watch(
    () => split,
    () => {
      view.updateOptions({ renderSideBySide: split });
      // Monaco stops wrapping the left side for the unified layout, and never starts again.
      view.getOriginalEditor().updateOptions({ wordWrapOverride2: split ? 'inherit' : 'off' });
    },
    { immediate: true },
  );

  onBeforeUnmount(() => {
    view.setModel(null);
    view.dispose();
    discard(shown.value);
  });
});
</script>

<template>
  <div
    ref="host"
    data-read-only
    :data-removed="after === '' || undefined"
    class="min-h-0 flex-1 data-removed:[&_:is(.line-insert,.char-insert,.gutter-insert,.insert-sign)]:invisible"
  />
</template>
