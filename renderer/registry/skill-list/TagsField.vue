<!-- Enter or a comma ends a tag. What is still being typed counts as one too. -->
<script setup lang="ts">
import { X } from '@lucide/vue';
import { computed, ref, useId, watch } from 'vue';
import FormField from '#renderer/ui/FormField.vue';
import { normalizeTag, TAG_SEPARATOR } from '#shared/registry/skills/tags.ts';
import { useTags } from './tags.ts';
import { t } from './words.ts';

defineProps<{ label: string; name: string; focus?: boolean }>();
const tags = defineModel<string[]>({ required: true });

const known = useTags();
const id = useId();
const ended = ref([...tags.value]);
const typed = ref('');
const all = computed(() =>
  [...new Set([...ended.value, ...typed.value.split(TAG_SEPARATOR).map(normalizeTag)])].filter(
    Boolean,
  ),
);
watch(all, () => (tags.value = all.value), { flush: 'sync' });

function end(rest = '') {
  typed.value = typed.value.slice(0, typed.value.length - rest.length);
  [ended.value, typed.value] = [all.value, rest];
}
watch(typed, (text) => TAG_SEPARATOR.test(text) && end(text.split(TAG_SEPARATOR).at(-1)));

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
      <span v-for="tag in ended" :key="tag" class="chip pr-1 text-ink">
        <span class="truncate">{{ tag }}</span>
        <button
          type="button"
          :aria-label="t('removeTag', { tag })"
          @click="ended = ended.filter((other) => other !== tag)"
        >
          <X class="size-3" />
        </button>
      </span>
      <input
        :id
        v-model="typed"
        v-bind="control"
        :list="`${id}-known`"
        :data-focus="focus || undefined"
        :placeholder="t('tagsHint')"
        class="min-w-40 flex-1 outline-none placeholder:text-muted"
        @keydown.enter="enter"
        @keydown.backspace="typed === '' && ended.pop()"
      />
    </div>
    <datalist :id="`${id}-known`">
      <option
        v-for="tag in known?.filter((one) => !ended.includes(one.name))"
        :key="tag.name"
        :value="tag.name"
      /></datalist
  ></FormField>
</template>
