<!-- The control for one value. A group or a list holds more of these. -->
<script setup lang="ts">
import { Plus, X } from '@lucide/vue';
import { computed, ref, useId } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { revealControls } from '#renderer/ui/format.ts';
import { isJsonObject } from '#shared/mcp/servers/schemas.ts';
import { textIn } from './content.ts';
import ScalarInput from './ScalarInput.vue';
import { fits, initialValue, itemOf, membersOf, type Field } from './schema-form.ts';
import { t } from './words.ts';

const { field, name = '' } = defineProps<{
  field: Field;
  /** The field's name is absent for the whole form. */
  name?: string;
  required?: boolean;
  removable?: boolean;
}>();
const value = defineModel<unknown>();
const emit = defineEmits<{ remove: [] }>();

const id = useId();
// The kind of control is chosen once, or it would change while someone types.
const kind = fits(field, value.value) ? field.kind : 'json';
const group = computed(() =>
  kind === 'group' && isJsonObject(value.value) ? value.value : undefined,
);
const items = computed((): unknown[] =>
  kind === 'list' && Array.isArray(value.value) ? value.value : [],
);
const isNested = kind === 'group' || kind === 'list';

/** Items are known by their place, so they are made anew when one goes. */
const removals = ref(0);
function removeItem(index: number) {
  value.value = items.value.toSpliced(index, 1);
  removals.value += 1;
}

function add() {
  value.value =
    kind === 'list'
      ? [...items.value, initialValue(itemOf(field), true)]
      : (initialValue(field, true) ?? {});
}
</script>

<template>
  <div
    :role="isNested && name ? 'group' : undefined"
    :aria-label="(isNested && name) || undefined"
    class="flex min-w-0 flex-col gap-1"
  >
    <div v-if="name" class="flex items-center gap-2">
      <component
        :is="isNested ? 'span' : 'label'"
        :for="isNested ? undefined : id"
        class="font-medium"
      >
        {{ revealControls(name) }}
      </component>
      <span v-if="required && !removable" class="text-xs text-muted">{{ t('required') }}</span>
      <AppButton
        v-if="removable || (group && !required)"
        variant="quiet"
        :icon="X"
        :label="t('removeField', { name })"
        class="size-5!"
        @click="removable ? emit('remove') : (value = undefined)"
      />
    </div>
    <p
      v-if="name"
      class="line-clamp-4 text-xs wrap-anywhere text-muted empty:hidden"
      v-text="revealControls(textIn(field.schema.description ?? field.schema.title))"
    />
    <ScalarInput
      v-if="!isNested"
      :id
      v-model="value"
      :field="{ ...field, kind }"
      :required
      :label="revealControls(name) || t('arguments')"
    />
    <div v-else class="flex flex-col gap-2.5" :class="name && 'border-l-2 pl-3'">
      <SchemaField
        v-for="member in group ? membersOf(field, group) : []"
        :key="member.name"
        :field="member.field"
        :name="member.name"
        :required="member.required"
        :model-value="member.value"
        @update:model-value="value = { ...group, [member.name]: $event }"
      />
      <SchemaField
        v-for="(item, index) in items"
        :key="`${removals} ${index}`"
        :field="itemOf(field)"
        :name="`${name} ${index + 1}`"
        required
        removable
        :model-value="item"
        @update:model-value="value = items.with(index, $event)"
        @remove="removeItem(index)"
      />
      <AppButton v-if="!group" :icon="Plus" class="self-start" @click="add">
        {{ t(kind === 'list' ? 'addItem' : 'addGroup') }}
      </AppButton>
    </div>
  </div>
</template>
