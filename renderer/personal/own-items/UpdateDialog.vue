<!-- Shows a copy against what it would become. What is taken is what was shown. -->
<script setup lang="ts">
import { CircleCheck, GitMerge } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { codeOf } from '#renderer/platform/errors.ts';
import ConflictDialog from '#renderer/registry/submissions/merge/ConflictDialog.vue';
import { t as mergeWords } from '#renderer/registry/submissions/merge/words.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { DiffView } from '#renderer/ui/monaco/lazy.ts';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import { documentOf } from '#shared/personal/own-items/document.ts';
import type { OwnItem, SourceUpdate } from '#shared/personal/own-items/schemas.ts';
import { restoreEndings } from '#shared/platform/files/endings.ts';
import { checkConflicts } from '#shared/registry/merge/markers.ts';
import { OWN_ROUTES, type OwnKind } from './kinds.ts';
import LeftBehind from './LeftBehind.vue';
import { t } from './words.ts';

const { kind, item } = defineProps<{ kind: OwnKind; item: OwnItem }>();
const emit = defineEmits<{ close: [] }>();

const update = shallowRef<SourceUpdate>();
const loading = useAction(async () => {
  update.value = await OWN_ROUTES[kind].sourceUpdate({ id: item.id });
});
void loading.run();

/** What was typed for each conflict, by its marked text, so it holds while that conflict is the same. */
const typed = ref(new Map<string, string>());
const conflicts = computed(() =>
  (update.value?.conflicts ?? []).map(({ field, marked }) => {
    const earlier = typed.value.get(marked);
    const text = earlier === undefined ? marked : restoreEndings(marked, earlier);
    const isOpen = checkConflicts({ path: field, text }, 'copy', marked).length > 0;
    const label = t(field === 'description' ? 'field.description' : `field.${textKind.value}`);
    return { field, marked, earlier, text, isOpen, label };
  }),
);
const textKind = computed(() => (kind === 'skills' ? kind : 'prompts'));
const resolving = shallowRef<(typeof conflicts.value)[number]>();
const after = computed(() => {
  const texts = conflicts.value.map(
    ({ field, text }) => [field, field === 'description' ? text.trim() : text] as const,
  );
  return documentOf({ ...update.value?.fields, ...Object.fromEntries(texts) });
});

const taking = useAction(
  async (skip: boolean) => {
    const resolutions = skip ? [] : conflicts.value.map(({ field, text }) => ({ field, text }));
    const body = { digest: update.value?.digest ?? '', skip, resolutions };
    await OWN_ROUTES[kind].takeUpdate({ id: item.id, body });
    emit('close');
  },
  (error) => codeOf(error) === 'source_update_changed' && void loading.run(),
);
</script>

<template>
  <AppDialog
    :title="t('updateTitle', { name: item.name })"
    :confirm="t('confirmUpdate')"
    :busy="taking.busy"
    :disabled="!update || conflicts.some(({ isOpen }) => isOpen)"
    huge
    @submit="taking.run(false)"
    @close="emit('close')"
  >
    <template v-if="update">
      <AppNotice v-if="update.replacesEdits" tone="warning">{{
        t('replacesServerEdits')
      }}</AppNotice>
      <template v-else-if="conflicts.length > 0">
        <p>{{ t('updateConflicts') }}</p>
        <ul :aria-label="mergeWords('conflicts')" class="rounded-md border bg-panel px-3 py-1">
          <li
            v-for="conflict in conflicts"
            :key="conflict.field"
            class="flex h-8 items-center gap-3"
          >
            <StatusBadge
              :icon="conflict.isOpen ? GitMerge : CircleCheck"
              :tone="conflict.isOpen ? 'warning' : 'success'"
            >
              {{ mergeWords(conflict.isOpen ? 'conflict' : 'resolved') }}
            </StatusBadge>
            <span class="mr-auto">{{ conflict.label }}</span>
            <AppButton @click="resolving = conflict">
              {{ mergeWords(conflict.isOpen ? 'resolve' : 'change') }}
            </AppButton>
          </li>
        </ul>
      </template>
      <p v-else>{{ t(update.before === update.after ? 'updateSame' : 'updateText') }}</p>
      <div class="flex h-[42vh] flex-col overflow-hidden rounded-md border">
        <div class="grid grid-cols-2 border-b bg-panel text-xs font-medium *:px-3 *:py-1">
          <span>{{ t('now') }}</span><span>{{ t('afterwards') }}</span>
        </div>
        <DiffView path="copy.md" :before="update.before" :after :marks="[]" split />
      </div>
      <LeftBehind :paths="update.leftBehind" />
    </template>
    <ErrorNotice :error="taking.error ?? loading.error" />
    <template #actions>
      <AppButton :disabled="!update || taking.busy" @click="taking.run(true)">{{
        t('skipUpdate')
      }}</AppButton>
    </template>
  </AppDialog>
  <ConflictDialog
    v-if="resolving"
    merge-kind="copy"
    path="copy.md"
    :label="resolving.label"
    :marked="resolving.marked"
    :earlier="resolving.earlier"
    @resolve="typed.set(resolving.marked, $event.text)"
    @close="resolving = undefined"
  />
</template>
