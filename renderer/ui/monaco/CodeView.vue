<script setup lang="ts">
import { editor } from 'monaco-editor/editor';
import { onBeforeUnmount, onMounted, useTemplateRef, watch } from 'vue';
import { useShortcuts } from '../shortcuts.ts';
import type { Mark } from './mark.ts';
import { followLines, markLines } from './marks.ts';
import { COMMON_OPTIONS, createReadOnlyModel } from './setup.ts';

const { path, text, marks, line } = defineProps<{
  path: string;
  text: string;
  marks: Mark[];
  line?: number;
}>();
const emit = defineEmits<{ moved: [line: number]; picked: [line: number] }>();

const host = useTemplateRef('host');

onMounted(() => {
  if (!host.value) return;
  const view = editor.create(host.value, {
    ...COMMON_OPTIONS,
    model: null,
    readOnly: true,
    domReadOnly: true,
  });
  const lines = markLines(view);
  followLines(view, { moved: (to) => emit('moved', to), picked: (to) => emit('picked', to) });
  useShortcuts({ i: () => view.focus() });
  const content = [() => path, () => text];

  watch(
    content,
    () => {
      const previous = view.getModel();
      view.setModel(createReadOnlyModel(path, text));
      view.updateOptions({ ariaLabel: path });
      previous?.dispose();
    },
    { immediate: true },
  );
  watch([...content, () => marks], () => lines.show(marks), { immediate: true });
  watch([...content, () => line], () => lines.goTo(line), { immediate: true });

  onBeforeUnmount(() => {
    const model = view.getModel();
    view.dispose();
    model?.dispose();
  });
});
</script>

<template>
  <div ref="host" data-read-only class="min-h-0 flex-1" />
</template>
