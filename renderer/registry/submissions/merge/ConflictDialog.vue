<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import { useRoute } from 'vue-router';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { CodeEditor } from '#renderer/ui/monaco/lazy.ts';
import { withoutEndings } from '#shared/platform/files/endings.ts';
import { checkConflicts, resolveFirstConflict } from '#shared/registry/merge/markers.ts';
import { marksOn } from '../../findings/describe.ts';
import { t } from './words.ts';

const props = defineProps<{
  mergeKind: 'merge' | 'copy';
  path: string;
  /** The text that stands for the path in the title. */
  label?: string;
  marked: string;
  earlier?: string;
}>();
const emit = defineEmits<{ resolve: [resolution: { path: string; text: string }]; close: [] }>();

const { path, mergeKind } = { ...props };
const original = withoutEndings(props.marked);
const text = ref(props.earlier ?? original);
// What was typed holds only for the conflict that it was typed in.
const unsaved = computed({
  get: () => ({ original, text: text.value }),
  set: (kept) => kept.original === original && (text.value = kept.text),
});
useKeptFields(`conflict:${useRoute().path}:${path}`, reactive({ unsaved }));
const left = computed(() => checkConflicts({ path, text: text.value }, mergeKind, original));
const choices = computed(() =>
  (['mine', 'theirs', 'both'] as const).map((choice) => ({
    label: t(choice === 'both' ? 'take.both' : `take.${mergeKind}.${choice}`),
    settled: resolveFirstConflict(text.value, mergeKind, choice),
  })),
);
const hint = computed(() => {
  const [canTakeOne, , canTakeBoth] = choices.value.map(({ settled }) => settled !== undefined);
  if (canTakeOne && !canTakeBoth) return t('oneKey');
  return t(canTakeOne || left.value.length === 0 ? `sides.${mergeKind}` : 'markerLeft');
});

// The editor reads a document's text once, so a text that a button makes is a new document.
const shown = reactive({ id: 0, line: left.value[0]?.line });
function replace(next: string) {
  const line = left.value[0]?.line;
  text.value = next;
  Object.assign(shown, { id: shown.id + 1, line: left.value[0]?.line ?? line });
}

/** Work that is half done is kept too. */
function close() {
  if (text.value !== (props.earlier ?? original)) emit('resolve', { path, text: text.value });
  emit('close');
}
</script>

<template>
  <AppDialog :title="t('title', { path: label ?? path })" huge @close="close">
    <div class="flex flex-wrap items-center gap-2">
      <p role="status" class="mr-auto" :class="left.length > 0 ? 'text-warning' : 'text-success'">
        {{ t(left.length > 0 ? 'left' : 'noneLeft', { count: left.length }) }}
      </p>
      <AppButton
        v-for="choice in choices"
        :key="choice.label"
        :disabled="choice.settled === undefined"
        @click="replace(choice.settled ?? text)"
      >
        {{ choice.label }}
      </AppButton>
      <AppButton variant="quiet" :disabled="text === original" @click="replace(original)">{{
        t('startOver')
      }}</AppButton>
    </div>
    <p class="text-xs text-muted">{{ hint }}</p>
    <div class="flex h-[48vh] overflow-hidden rounded-md border">
      <CodeEditor
        :document-id="shown.id"
        :path
        :text
        :marks="marksOn(path, left)"
        :line="shown.line"
        @change="(_id, typed) => (text = typed)"
      />
    </div>
    <template #actions>
      <AppButton variant="primary" :disabled="left.length > 0" @click="close">{{
        t('done')
      }}</AppButton>
    </template>
  </AppDialog>
</template>
