<script setup lang="ts">
import { computed } from 'vue';
import { revealControls } from '#renderer/ui/format.ts';
import NumberField from '#renderer/ui/NumberField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { LongInteger } from '#shared/platform/long-integers.ts';
import { textIn } from './content.ts';
import JsonInput from './JsonInput.vue';
import { choiceOf, numberIn, type Field } from './schema-form.ts';

const { field } = defineProps<{ field: Field; label: string; required?: boolean }>();
const value = defineModel<unknown>();

/** An emptied control gives an empty text, which is no value. */
const typed = computed({
  get: () => (value.value ?? '') as string,
  set: (given) => (value.value = given === '' ? undefined : given),
});
const chosen = computed({
  get: () => String(choiceOf(field, value.value)).replace('-1', ''),
  set: (index) => (value.value = index ? field.options[Number(index)]?.value : undefined),
});
/** Steps are counted from the minimum, so an integer's must be whole. */
function bound(limit: unknown, round: (number: number) => number) {
  if (typeof limit !== 'number') return undefined;
  return field.kind === 'integer' ? round(limit) : limit;
}

/** A JavaScript number cannot hold a long id, so the control is given its digits, and read as text. */
const number = computed(
  () =>
    (value.value instanceof LongInteger ? value.value.digits : value.value) as number | undefined,
);
function readNumber({ target }: Event) {
  value.value = numberIn((target as HTMLInputElement).value);
}
</script>

<template>
  <SelectField
    v-if="field.kind === 'choice'"
    v-model="chosen"
    :label
    label-is="hidden"
    :required
    control-class="w-fit max-w-full min-w-40"
  >
    <option value="" />
    <option v-for="(option, index) in field.options" :key="index" :value="String(index)">
      {{ revealControls(option.label) }}
    </option>
  </SelectField>
  <TextAreaField
    v-else-if="field.kind === 'text'"
    :model-value="typed"
    :label
    label-is="hidden"
    :required
    rows="1"
    spellcheck="false"
    :placeholder="textIn(field.schema.format)"
    control-class="field-sizing-content max-h-60 resize-none py-0.75!"
    @update:model-value="typed = $event ?? ''"
  />
  <JsonInput v-else-if="field.kind === 'json'" v-model="value" :label :required />
  <NumberField
    v-else
    :model-value="number"
    :label
    label-is="hidden"
    :required
    :step="field.kind === 'integer' ? 1 : 'any'"
    :min="bound(field.schema.minimum, Math.ceil)"
    :max="bound(field.schema.maximum, Math.floor)"
    control-class="w-40"
    @input="readNumber"
  />
</template>
