<!-- A control's label, hint and error. Bind the slot's `control` to the control. -->
<script setup lang="ts">
import { computed, shallowRef, useAttrs, useId, useTemplateRef, watch } from 'vue';
import { describeValidity, type Control, type FieldProps } from './field.ts';
import { useFieldError } from './field-scope.ts';

defineOptions({ inheritAttrs: false });
const { label, hint, name, error, labelIs, controlClass } = defineProps<
  FieldProps & { isCheckbox?: boolean }
>();

const [id, attrs, root] = [useId(), useAttrs(), useTemplateRef('root')];

const reported = useFieldError(() => [name ?? []].flat());
/** An error is about the value that was sent, so it goes once that is edited. */
const edited = shallowRef<typeof reported.value>();
const refusal = shallowRef<string>();
const shown = computed(
  () => error || refusal.value || (reported.value === edited.value ? '' : reported.value?.text),
);

function onEdit() {
  edited.value = reported.value;
  refusal.value = undefined;
}

function reveal() {
  root.value?.closest('details')?.setAttribute('open', '');
  root.value?.scrollIntoView({ block: 'nearest' });
}
watch(reported, (now) => now && reveal(), { flush: 'post' });

function onInvalid({ target }: Event) {
  const refused = target as Control;
  refusal.value = describeValidity(refused);
  if (refused.form && refused.form.querySelector(':invalid:not(fieldset)') !== refused) return;
  reveal();
  refused.focus();
}

// Another control may have filled this one, or made it optional.
function dropStaleRefusal() {
  if (!root.value?.querySelector(':invalid')) refusal.value = undefined;
}

const controlAttrs = () => ({
  ...attrs,
  class: controlClass,
  'aria-label': labelIs === 'hidden' ? label : (attrs['aria-label'] as string | undefined),
  'aria-invalid': Boolean(shown.value || attrs['aria-invalid']) || undefined,
  'aria-describedby':
    [shown.value && `${id}-error`, hint && `${id}-hint`, attrs['aria-describedby'] as string]
      .filter(Boolean)
      .join(' ') || undefined,
});
</script>

<template>
  <div
    ref="root"
    class="flex min-w-0 flex-col gap-1 text-left"
    :class="attrs.class"
    @input="onEdit"
    @invalid.capture.prevent="onInvalid"
    @vue:updated="dropStaleRefusal"
  >
    <slot v-if="labelIs === 'hidden'" :control="controlAttrs()" />
    <label v-else-if="isCheckbox" class="flex items-center gap-2">
      <slot :control="controlAttrs()" />{{ label }}
    </label>
    <label v-else class="flex" :class="labelIs ? 'items-center gap-2' : 'flex-col gap-1'">
      <span :class="labelIs ? 'mr-auto' : 'font-medium'">{{ label }}</span>
      <slot :control="controlAttrs()" />
    </label>
    <p v-if="shown" :id="`${id}-error`" role="alert" class="text-xs text-danger">{{ shown }}</p>
    <p v-if="hint" :id="`${id}-hint`" class="text-xs text-muted" :class="{ 'pl-5.25': isCheckbox }">
      {{ hint }}
    </p>
  </div>
</template>
