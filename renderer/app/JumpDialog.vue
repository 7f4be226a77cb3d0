<script setup lang="ts">
import { Search } from '@lucide/vue';
import { until } from '@vueuse/core';
import {
  DialogContent,
  DialogOverlay,
  DialogPortal,
  DialogRoot,
  DialogTitle,
  ListboxContent,
  ListboxFilter,
  ListboxItem,
  ListboxRoot,
} from 'reka-ui';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { t } from '#renderer/platform/words.ts';
import HighlightedText from '#renderer/ui/HighlightedText.vue';
import { highlighterOf } from '#shared/registry/search/highlight.ts';
import { termsOf } from '#shared/registry/search/terms.ts';
import { useJumpTargets } from './jump-targets.ts';
import { usePlaces } from './places.ts';

const emit = defineEmits<{ close: [] }>();

const router = useRouter();
const text = ref('');
const places = usePlaces();
const { targets: found, settled, error } = useJumpTargets(text);
// Before anything is typed, the places alone.
const targets = computed(() =>
  found.value.filter(
    ({ path }) => text.value.trim() || places.value.some((place) => place.path === path),
  ),
);
const highlight = computed(() => highlighterOf(termsOf(text.value)).highlight);

const listbox = useTemplateRef<{ highlightFirstItem(): void }>('listbox');
/** Enter needs a choice, also once the list has shrunk from under a resting pointer. */
const highlightFirst = () => listbox.value?.highlightFirstItem();
watch(targets, highlightFirst, { flush: 'post' });

function go(path: string) {
  emit('close');
  void router.push(path);
}

/** Enter may come before the results do, and must not choose from the previous ones. */
async function enterEarly(event: KeyboardEvent) {
  if (settled.value || event.isComposing) return;
  event.stopPropagation();
  await until(settled).toBe(true);
  if (targets.value[0]) go(targets.value[0].path);
}
</script>

<template>
  <DialogRoot open @update:open="emit('close')">
    <DialogPortal>
      <DialogOverlay class="fixed inset-0 z-40 bg-backdrop" />
      <DialogContent
        :aria-describedby="undefined"
        class="fixed top-[12vh] left-1/2 z-40 w-[92vw] max-w-xl -translate-x-1/2 rounded-xl border bg-raised shadow-2xl"
        @keydown.enter.capture="enterEarly"
      >
        <DialogTitle class="sr-only">{{ t('jump') }}</DialogTitle>
        <ListboxRoot ref="listbox" highlight-on-hover @leave="highlightFirst">
          <div class="flex items-center gap-2 border-b px-3.5">
            <Search class="text-muted" />
            <ListboxFilter
              v-model="text"
              auto-focus
              maxlength="200"
              :aria-label="t('jump')"
              :placeholder="t('jumpHint')"
              class="h-11 flex-1 text-base outline-none placeholder:text-muted"
            />
          </div>
          <ErrorNotice :error class="m-2" />
          <ListboxContent
            v-show="targets.length > 0"
            :aria-label="t('jump')"
            class="max-h-[55vh] overflow-y-auto p-1.5"
          >
            <ListboxItem
              v-for="target in targets"
              :key="target.path"
              :value="target.path"
              class="popup-item"
              @select="go(target.path)"
            >
              <component :is="target.icon" class="text-muted" />
              <HighlightedText
                :parts="highlight(target.title)"
                class="max-w-2/3 shrink-0 truncate font-medium"
              />
              <HighlightedText :parts="target.detail ?? []" class="truncate text-muted" />
            </ListboxItem>
          </ListboxContent>
          <p v-if="settled && targets.length === 0" class="p-4 text-center text-muted">
            {{ t('noMatches') }}
          </p>
        </ListboxRoot>
      </DialogContent>
    </DialogPortal>
  </DialogRoot>
</template>
