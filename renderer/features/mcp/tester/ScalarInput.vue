<script setup lang="ts">
import { computed } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import { textIn } from './content.ts';
import JsonInput from './JsonInput.vue';
import { holdsRounded, type Field } from './schema-form.ts';
import { t } from './words.ts';

const { field } = defineProps<{ field: Field; required?: boolean }>();
const value = defineModel<unknown>();

/** An emptied control gives an empty text, which is no value. */
const typed = computed({
  get: () => (value.value ?? '') as string | number,
  set: (given) => (value.value = given === '' ? undefined : given),
});
const chosen = computed({
  get: () =>
    String(field.options.findIndex((option) => option.value === value.value)).replace('-1', ''),
  set: (index) => (value.value = index ? field.options[Number(index)]?.value : undefined),
});
/** Steps are counted from the minimum, so an integer's must be whole. */
function bound(limit: unknown, round: (number: number) => number) {
  if (typeof limit !== 'number') return undefined;
  return field.kind === 'integer' ? round(limit) : limit;
}

function judge({ target }: Event) {
  const input = target as HTMLInputElement;
  input.setCustomValidity(holdsRounded(input.valueAsNumber) ? t('tooLong') : '');
}
</script>

<template>
  <select
    v-if="field.kind === 'choice'"
    v-model="chosen"
    :required
    class="control w-fit max-w-full min-w-40"
  >
    <option value="" />
    <option v-for="({ label }, index) in field.options" :key="index" :value="String(index)">
      {{ revealControls(label) }}
    </option>
  </select>
  <textarea
    v-else-if="field.kind === 'text'"
    v-model="typed"
    :required
    rows="1"
    spellcheck="false"
    :placeholder="textIn(field.schema.format)"
    class="control field-sizing-content max-h-60 resize-none py-0.75"
  />
  <JsonInput v-else-if="field.kind === 'json'" v-model="value" :required />
  <input
    v-else
    v-model="typed"
    type="number"
    :required
    :step="field.kind === 'integer' ? 1 : 'any'"
    :min="bound(field.schema.minimum, Math.ceil)"
    :max="bound(field.schema.maximum, Math.floor)"
    class="control w-40"
    @input="judge"
  />
</template>
