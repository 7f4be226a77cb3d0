<script setup lang="ts">
import { ChevronsUpDown } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import {
  ListboxContent,
  ListboxFilter,
  ListboxItem,
  ListboxRoot,
  PopoverContent,
  PopoverPortal,
  PopoverRoot,
  PopoverTrigger,
} from 'reka-ui';
import { ref, useTemplateRef, watch } from 'vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { api } from '../api.ts';
import { useKind } from '../kinds/shown-kind.ts';
import { useWords } from './kind-words.ts';

defineOptions({ inheritAttrs: false });
defineProps<{ label: string; chosen?: string }>();
const emit = defineEmits<{ choose: [id: string] }>();

const t = useWords();

const isOpen = ref(false);
const q = ref('');
const kind = useKind();
const { data: page, error } = useQuery({
  key: () => ['skills', 'picker', kind(), q.value],
  query: () => api.skills.list({ query: { kind: kind(), q: q.value } }),
  enabled: isOpen,
  placeholderData: (previous) => previous,
});

const listbox = useTemplateRef<{ highlightFirstItem(): void }>('listbox');
/** Enter needs a choice, also once the pointer has left the list. */
const highlightFirst = () => listbox.value?.highlightFirstItem();
watch(page, highlightFirst, { flush: 'post' });

function choose(id: string) {
  isOpen.value = false;
  emit('choose', id);
}
</script>

<template>
  <PopoverRoot v-model:open="isOpen">
    <PopoverTrigger
      v-bind="$attrs"
      :aria-label="`${label}: ${chosen ?? t('chooseSkill')}`"
      class="control flex items-center justify-between gap-2"
    >
      <span class="truncate" :class="{ 'text-muted': !chosen }">{{
        chosen ?? t('chooseSkill')
      }}</span>
      <ChevronsUpDown class="size-3.5 text-muted" />
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent side="top" align="start" :side-offset="4" class="popup w-80">
        <ListboxRoot ref="listbox" highlight-on-hover @leave="highlightFirst">
          <ListboxFilter
            v-model="q"
            auto-focus
            maxlength="200"
            :aria-label="t('search')"
            :placeholder="t('search')"
            class="control mb-1 w-full"
          />
          <ErrorNotice :error />
          <p v-if="page?.data.length === 0" class="p-2 text-muted">{{ t('noMatches') }}</p>
          <ListboxContent :aria-label="label" class="h-56 overflow-y-auto">
            <ListboxItem
              v-for="skill in page?.data"
              :key="skill.id"
              :value="skill.id"
              class="popup-item"
              @select="choose(skill.id)"
            >
              <span class="flex-1 truncate">{{ skill.name }}</span>
              <span class="text-xs text-muted">v{{ skill.latestVersion }}</span>
            </ListboxItem>
          </ListboxContent>
        </ListboxRoot>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
</template>
