<!--
  A form for arguments, built from a schema. Typed as JSON, they are sent exactly so, even against
  the schema.
-->
<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import { MODIFIER } from '#renderer/ui/shortcuts.ts';
import { isJsonObject, type JsonObject } from '#shared/mcp/servers/schemas.ts';
import JsonInput from './JsonInput.vue';
import { fieldOf, initialValue, withoutEmpty } from './schema-form.ts';
import SchemaField from './SchemaField.vue';
import { t } from './words.ts';

const { schema, initial } = defineProps<{
  schema: unknown;
  initial?: JsonObject;
  label: string;
  busy?: boolean;
  offersJson?: boolean;
}>();
const emit = defineEmits<{ send: [args: JsonObject]; change: [args: JsonObject] }>();

const form = useTemplateRef('form');
const field = computed(() => fieldOf(schema));
const hasForm = field.value.kind === 'group';
const mode = ref<'form' | 'json'>(hasForm ? 'form' : 'json');
const value = shallowRef<unknown>(initial ?? initialValue(field.value, true) ?? {});
const args = computed(() => {
  const sent = mode.value === 'form' ? withoutEmpty(field.value, value.value) : value.value;
  return isJsonObject(sent) ? sent : {};
});
watch(args, (changed) => emit('change', changed));

function switchTo(wanted: typeof mode.value) {
  // JSON that does not parse would be lost.
  const unread = [...(form.value?.querySelectorAll('textarea') ?? [])].find(
    ({ validity }) => validity.customError,
  );
  if (unread) unread.reportValidity();
  else [value.value, mode.value] = [args.value, wanted];
}
</script>

<template>
  <form
    ref="form"
    class="flex flex-col gap-3"
    @submit.prevent="busy || emit('send', args)"
    @keydown.ctrl.enter.prevent="form?.requestSubmit()"
    @keydown.meta.enter.prevent="form?.requestSubmit()"
  >
    <SchemaField v-if="mode === 'form'" v-model="value" :field required />
    <JsonInput
      v-else
      v-model="value"
      object-only
      :label="t('arguments')"
      control-class="min-h-24"
    />
    <div class="flex items-center justify-between">
      <AppButton type="submit" variant="primary" :icon="Play" :busy :title="`${MODIFIER} Enter`">{{
        label
      }}</AppButton>
      <SegmentedControl
        v-if="offersJson && hasForm"
        :model-value="mode"
        :label="t('arguments')"
        :options="[
          { value: 'form', label: t('form') },
          { value: 'json', label: t('rawJson') },
        ]"
        @update:model-value="switchTo"
      />
    </div>
  </form>
</template>
