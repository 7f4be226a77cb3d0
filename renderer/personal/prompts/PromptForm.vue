<!-- A field for each variable, and the prompt as it is filled in, ready to copy. -->
<script setup lang="ts">
import { computed, reactive } from 'vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { fillPrompt, variablesOf } from '#shared/personal/prompts/variables.ts';
import { t } from './words.ts';

const { content } = defineProps<{ content: string }>();

const values = reactive(new Map<string, string>());
const variables = computed(() => variablesOf(content));
const missing = computed(() => variables.value.filter((name) => !values.has(name)));

function type(name: string, value?: string) {
  if (value) values.set(name, value);
  else values.delete(name);
}
</script>

<template>
  <div tabindex="0" class="min-h-0 flex-1 overflow-y-auto">
    <div class="flex max-w-3xl flex-col gap-3 p-4">
      <div class="grid grid-cols-2 gap-3 empty:hidden">
        <TextAreaField
          v-for="name in variables"
          :key="name"
          :model-value="values.get(name)"
          :label="name"
          rows="1"
          control-class="field-sizing-content max-h-48 resize-none"
          @update:model-value="type(name, $event)"
        />
      </div>
      <CopyBlock :label="t('filled')" :text="fillPrompt(content, values)" is-prose />
      <p v-if="missing.length > 0" class="text-xs text-muted">
        {{ t('missing', { names: missing.join(', ') }) }}
      </p>
    </div>
  </div>
</template>
