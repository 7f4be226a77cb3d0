<!-- Short texts as chips. Enter or a separator ends one. What is still being typed counts as one too. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, useId, watch } from 'vue';
import FormField from './FormField.vue';

const { separator, normalize } = defineProps<{
  label: string;
  name: string;
  separator: RegExp;
  normalize: (text: string) => string;
  /** Names the button that removes a chip. */
  removeLabel: (chip: string) => string;
  suggestions?: string[];
}>();
const chips = defineModel<string[]>({ required: true });

const id = useId();
const ended = ref([...chips.value]);
const typed = ref('');
const all = computed(() =>
  [...new Set([...ended.value, ...typed.value.split(separator).map(normalize)])].filter(Boolean),
);
watch(all, () => (chips.value = all.value), { flush: 'sync' });

function end(rest = '') {
  typed.value = typed.value.slice(0, typed.value.length - rest.length);
  [ended.value, typed.value] = [all.value, rest];
}
watch(typed, (text) => separator.test(text) && end(text.split(separator).at(-1)));

/** On an empty field, Enter submits the form as usual. */
function enter(event: KeyboardEvent) {
  if (typed.value === '' || event.isComposing) return;
  event.preventDefault();
  end();
}
</script>

<template>
  <FormField v-slot="{ control }" :label :name label-is="hidden">
    <label :for="id" class="font-medium">{{ label }}</label>
    <div
      class="control flex flex-wrap items-center gap-1 py-1 -outline-offset-2 outline-accent has-aria-invalid:border-danger has-[input:focus]:outline-2"
    >
      <span v-for="chip in ended" :key="chip" class="chip pr-1 text-ink">
        <span class="truncate">{{ chip }}</span>
        <button
          type="button"
          :aria-label="removeLabel(chip)"
          @click="ended = ended.filter((other) => other !== chip)"
        >
          <X class="size-3" />
        </button>
      </span>
      <input
        :id
        v-model="typed"
        v-bind="control"
        :list="`${id}-known`"
        class="min-w-40 flex-1 outline-none placeholder:text-muted"
        @keydown.enter="enter"
        @keydown.backspace="typed === '' && ended.pop()"
      />
    </div>
    <datalist :id="`${id}-known`">
      <option
        v-for="one in suggestions?.filter((text) => !ended.includes(text))"
        :key="one"
        :value="one"
      />
    </datalist>
  </FormField>
</template>
