<!-- Keeps its form from being sent while it does not hold JSON. Empty is no value. -->
<script setup lang="ts">
import { ref } from 'vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import { parseExactly } from '#shared/platform/long-integers.ts';
import { asJson } from './content.ts';
import { t } from './words.ts';

const { objectOnly } = defineProps<{ label: string; objectOnly?: boolean }>();
const value = defineModel<unknown>();

const text = ref(value.value === undefined ? '' : asJson(value.value));

/** The error is shown only once the form is sent, since JSON is faulty until it is finished. */
const [refusal, isShown] = [ref(''), ref(false)];

/** The first reading is for its error, whose column the exact one would get wrong. */
const parse = (text: string) => (JSON.parse(text), parseExactly(text));

function read({ target }: Event) {
  const input = target as HTMLTextAreaElement;
  try {
    const parsed: unknown = input.value.trim() ? parse(input.value) : undefined;
    const isNoObject = objectOnly && parsed !== undefined && !isJsonObject(parsed);
    refusal.value = isNoObject ? t('notObject') : '';
    if (!refusal.value) value.value = parsed;
  } catch (error) {
    const [, line, column] = /line (\d+) column (\d+)/.exec((error as Error).message) ?? [];
    refusal.value = line && column ? t('notJsonAt', { line, column }) : t('notJson');
  }
  input.setCustomValidity(refusal.value);
  isShown.value = false;
}
</script>

<template>
  <TextAreaField
    v-model="text"
    :label
    label-is="hidden"
    :error="isShown ? refusal : ''"
    spellcheck="false"
    placeholder="JSON"
    control-class="field-sizing-content max-h-80 font-mono text-xs invalid:not-placeholder-shown:border-danger"
    @input="read"
    @invalid="isShown = true"
  />
</template>
