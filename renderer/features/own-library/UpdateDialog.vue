<!-- Shows a copy against what it would become. What is taken is what was shown. -->
<script setup lang="ts">
import { shallowRef } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { codeOf } from '#renderer/app/errors.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import { DiffView } from '#renderer/ui/monaco/lazy.ts';
import type { OwnItem, SourceUpdate } from '#shared/own-library/schemas.ts';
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

const taking = useAction(
  async (skip: boolean) => {
    const body = { digest: update.value?.digest ?? '', skip };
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
    :disabled="!update"
    huge
    @submit="taking.run(false)"
    @close="emit('close')"
  >
    <template v-if="update">
      <AppNotice v-if="update.replacesEdits" tone="warning">{{
        t(kind === 'mcp' ? 'replacesServerEdits' : 'replacesEdits')
      }}</AppNotice>
      <p v-else>{{ t(update.before === update.after ? 'updateSame' : 'updateText') }}</p>
      <div class="flex h-[42vh] flex-col overflow-hidden rounded-md border">
        <div class="grid grid-cols-2 border-b bg-panel text-xs font-medium *:px-3 *:py-1">
          <span>{{ t('now') }}</span><span>{{ t('afterwards') }}</span>
        </div>
        <DiffView path="copy.md" :before="update.before" :after="update.after" :marks="[]" split />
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
</template>
