<script setup lang="ts">
import { FolderOpen } from '@lucide/vue';
import { useFileDialog } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { carriesFiles } from '#renderer/ui/dropped-files.ts';
import { formatBytes } from '#renderer/ui/format.ts';
import { toast } from '#renderer/ui/toast.ts';
import type { ImportedServer } from '#shared/mcp/config/schemas.ts';
import { MCP_LIMITS } from '#shared/mcp/limits.ts';
import ValueFields from '../form/ValueFields.vue';
import ImportedRow from './ImportedRow.vue';
import { t } from './words.ts';

const emit = defineEmits<{ close: [] }>();

const pasted = ref('');
const previewed = shallowRef<{ text: string; servers: ImportedServer[] }>();
const chosen = ref<string[]>([]);
const values = ref<Record<string, string>>({});

const preview = useAction(async (source: string | File) => {
  if (source instanceof File && source.size > MCP_LIMITS.configBytes) {
    throw new Error(t('tooLarge', { limit: formatBytes(MCP_LIMITS.configBytes) }));
  }
  const text = source instanceof File ? await source.text() : source;
  const { servers } = await api.mcp.import({ body: { text, dryRun: true } });
  chosen.value = servers.filter(({ outcome }) => outcome === 'added').map(({ name }) => name);
  previewed.value = { text, servers };
});
const picker = useFileDialog({ multiple: false, reset: true });
const previewFirst = (files?: FileList | null) => void (files?.[0] && preview.run(files[0]));
picker.onChange(previewFirst);

/** Dragged text is left to the field. */
function takeFile(event: DragEvent) {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  if (event.type === 'drop') previewFirst(event.dataTransfer?.files);
}

const missing = computed(() => {
  const servers = previewed.value?.servers.filter(({ name }) => chosen.value.includes(name)) ?? [];
  return [...new Set(servers.flatMap(({ missingValues }) => missingValues))];
});
const add = useAction(async (text: string) => {
  const body = { text, names: chosen.value, values: values.value };
  const { servers } = await api.mcp.import({ body });
  toast(t('done', { count: servers.filter(({ outcome }) => outcome === 'added').length }));
  emit('close');
});
</script>

<template>
  <AppDialog
    v-if="!previewed"
    :title="t('title')"
    :confirm="t('preview')"
    :busy="preview.busy"
    wide
    @submit="preview.run(pasted)"
    @close="emit('close')"
  >
    <p>{{ t('text') }}</p>
    <textarea
      v-model="pasted"
      data-focus
      required
      rows="10"
      spellcheck="false"
      :aria-label="t('configuration')"
      :placeholder="t('pasteHint')"
      class="control font-mono text-xs"
      @dragover="takeFile"
      @drop="takeFile"
    />
    <AppButton :icon="FolderOpen" class="self-start" @click="picker.open()">{{
      t('choose')
    }}</AppButton>
    <ErrorNotice :error="preview.error" />
  </AppDialog>
  <AppDialog
    v-else
    :title="t('title')"
    :confirm="t('confirm', { count: chosen.length })"
    :busy="add.busy"
    :disabled="chosen.length === 0"
    wide
    @submit="add.run(previewed.text)"
    @close="emit('close')"
  >
    <p>
      {{ t('previewText') }}
      <button type="button" class="link" @click="previewed = undefined">{{ t('back') }}</button>
    </p>
    <ul class="rows">
      <ImportedRow
        v-for="server in previewed.servers"
        :key="server.name"
        v-model="chosen"
        :server
      />
    </ul>
    <template v-if="missing.length > 0">
      <p>{{ t('valuesText') }}</p>
      <ValueFields v-model="values" :names="missing" />
    </template>
    <ErrorNotice :error="add.error" />
  </AppDialog>
</template>
