<!-- Keeps its form from being sent while it does not hold JSON. Empty is no value. -->
<script setup lang="ts">
import { isJsonObject } from '#shared/mcp/schemas.ts';
import { asJson } from './content.ts';
import { holdsRounded } from './schema-form.ts';
import { t } from './words.ts';

const { objectOnly } = defineProps<{ objectOnly?: boolean }>();
const value = defineModel<unknown>();

const first = value.value === undefined ? '' : asJson(value.value);

function read({ target }: Event) {
  const input = target as HTMLTextAreaElement;
  try {
    const parsed: unknown = input.value.trim() ? JSON.parse(input.value) : undefined;
    const isNoObject = objectOnly && parsed !== undefined && !isJsonObject(parsed);
    const refusal = isNoObject ? t('notObject') : holdsRounded(parsed) ? t('tooLong') : '';
    input.setCustomValidity(refusal);
    if (!refusal) value.value = parsed;
  } catch (error) {
    input.setCustomValidity(t('notJson', { detail: (error as Error).message }));
  }
}
</script>

<template>
  <textarea
    spellcheck="false"
    placeholder="JSON"
    class="control field-sizing-content max-h-80 py-1 font-mono text-xs invalid:not-placeholder-shown:border-danger"
    @input="read"
    v-text="first"
  />
</template>
