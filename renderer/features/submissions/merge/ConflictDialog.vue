<script setup lang="ts">
import { computed, reactive, ref } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { CodeEditor } from '#renderer/ui/monaco/lazy.ts';
import { checkConflicts, settleFirst } from '#shared/drafts/merge-text.ts';
import { withoutEndings } from '#shared/files/endings.ts';
import type { Resolution } from '#shared/submissions/merge-schemas.ts';
import { marksOn } from '../../findings/describe.ts';
import { t } from './words.ts';

const props = defineProps<{ path: string; marked: string; earlier?: string }>();
const emit = defineEmits<{ resolve: [resolution: Resolution]; close: [] }>();

const { path } = { ...props };
const original = withoutEndings(props.marked);
const text = ref(props.earlier ?? original);
const left = computed(() => checkConflicts({ path, text: text.value }, 'merge'));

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
  <AppDialog :title="t('title', { path })" huge @close="close">
    <div class="flex flex-wrap items-center gap-2">
      <p role="status" class="mr-auto" :class="left.length > 0 ? 'text-warning' : 'text-success'">
        {{ t(left.length > 0 ? 'left' : 'noneLeft', { count: left.length }) }}
      </p>
      <AppButton
        v-for="take in ['edited', 'pushed', 'both'] as const"
        :key="take"
        :disabled="left.length === 0"
        @click="replace(settleFirst(text, take))"
      >
        {{ t(`take.${take}`) }}
      </AppButton>
      <AppButton variant="quiet" :disabled="text === original" @click="replace(original)">{{
        t('startOver')
      }}</AppButton>
    </div>
    <div class="flex h-[52vh] overflow-hidden rounded-md border">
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
