<script setup lang="ts">
import { useTemplateRef } from 'vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { t } from './words.ts';

const text = defineModel<string>({ required: true });

const input = useTemplateRef('input');
defineExpose({ focus: () => input.value?.focus() });

/** The Enter that picks a word in an input method sends nothing. */
function submit(event: KeyboardEvent) {
  if (event.isComposing) return;
  event.preventDefault();
  (event.target as HTMLTextAreaElement).form?.requestSubmit();
}
</script>

<template>
  <TextAreaField
    ref="input"
    v-model="text"
    name="text"
    :label="t('message')"
    label-is="hidden"
    control-class="field-sizing-content max-h-56 min-h-14 w-full resize-none py-1.5 text-base"
    @keydown.enter.exact="submit"
  />
</template>
