<!-- Headers or variables. There is always a blank row to type the next one into. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { ref, watchEffect } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { t } from './words.ts';

defineProps<{ name: string; label: string; hint: string; example: string }>();
const pairs = defineModel<Record<string, string>>({ required: true });

const rows = ref(Object.entries(pairs.value).map(([name, value]) => ({ name, value })));
watchEffect(() => {
  const last = rows.value.at(-1);
  if (!last || last.name || last.value) rows.value.push({ name: '', value: '' });
  const named = rows.value.filter(({ name }) => name);
  pairs.value = Object.fromEntries(named.map(({ name, value }) => [name, value]));
});

/** A whole line, as documentation gives it, fills both fields. */
function paste(row: { name: string; value: string }, event: ClipboardEvent) {
  const [, name, value] =
    /^\s*([\w-]+)\s*[:=]\s*(.+?)\s*$/.exec(event.clipboardData?.getData('text') ?? '') ?? [];
  if (!name || !value) return;
  event.preventDefault();
  Object.assign(row, { name, value });
}
</script>

<template>
  <fieldset class="flex min-w-0 flex-col gap-1">
    <legend class="mb-1 font-medium">{{ label }}</legend>
    <div v-for="(row, index) in rows" :key="index" class="flex items-start gap-1">
      <TextField
        v-model.trim="row.name"
        :label="t('pairName')"
        label-is="hidden"
        :placeholder="index === 0 ? example : t('pairName')"
        :required="row.value !== ''"
        spellcheck="false"
        class="w-2/5"
        @paste="paste(row, $event)"
      />
      <TextAreaField
        v-model="row.value"
        :name="`${name}.${row.name}`"
        :label="t('pairValue')"
        label-is="hidden"
        :placeholder="t('pairValue')"
        rows="1"
        spellcheck="false"
        class="flex-1"
        control-class="field-sizing-content max-h-24 resize-none py-0.75!"
      />
      <AppButton
        variant="quiet"
        :icon="X"
        :label="t('removePair')"
        :disabled="index === rows.length - 1"
        @click="rows.splice(index, 1)"
      />
    </div>
    <p class="text-xs text-muted">{{ hint }}</p>
  </fieldset>
</template>
