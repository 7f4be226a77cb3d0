<!-- A folder's files, compared with the version that explains its status. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import FileBrowser from '#renderer/registry/files/FileBrowser.vue';
import type { Copy } from '#shared/delivery/computer/schemas.ts';
import { fileSetOf, folderFiles, versionFiles } from './folder-files.ts';
import LocalCard from './LocalCard.vue';
import { t } from './words.ts';

const { copy } = defineProps<{ copy: Copy }>();

async function load({ path, skill, status, reason, version }: Copy) {
  const local = await folderFiles(path);
  if (skill?.servedVersion && status === 'outdated') {
    const files = fileSetOf(local, await versionFiles(skill.id, skill.servedVersion));
    return { files, caption: 'whatUpdateChanges' as const, version: skill.servedVersion };
  }
  if (skill && (status === 'edited' || reason === 'differs-from-library')) {
    const base = version ?? skill.latestVersion;
    const files = fileSetOf(await versionFiles(skill.id, base), local);
    return { files, caption: 'howItDiffers' as const, version: base, linked: local.files };
  }
  return { files: fileSetOf(undefined, local), linked: local.files };
}

const { data: shown, error } = useQuery({
  key: () => ['installs', 'files', copy.path, copy.reason],
  query: () => load(copy),
  placeholderData: (previous) => previous,
  staleTime: 0,
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="shown && shown.files.changes.length > 0">
    <LocalCard :key="copy.path" :source="{ path: copy.path }" :files="shown.linked" />
    <p v-if="shown.caption" class="border-b bg-panel px-4 py-1 text-xs text-muted">
      {{ t(shown.caption, { version: shown.version }) }}
    </p>
    <FileBrowser
      :key="shown.caption"
      :files="shown.files"
      :first-view="shown.caption ? 'source' : 'preview'"
    />
  </template>
</template>
