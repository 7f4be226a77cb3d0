<!-- Compares the draft with the version that it began on. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import type { Draft } from '#shared/registry/drafts/schemas.ts';
import type { Finding } from '#shared/registry/findings/finding.ts';
import { api } from '../api.ts';
import type { FileSet } from '../files/content.ts';
import FileBrowser from '../files/FileBrowser.vue';
import { baseFilesOf } from './base-files.ts';

const { draft } = defineProps<{ draft: Draft; findings: Finding[] }>();

async function compare(compared: Draft): Promise<FileSet> {
  const changes = compareManifests(await baseFilesOf(compared), compared.files);
  const byPath = new Map(changes.map((change) => [change.path, change]));
  const read: FileSet['read'] = (side, path) =>
    api.files.read({ sha256: byPath.get(path)?.[side]?.sha256 ?? '' });
  return { changes, comparing: true, read };
}

const { data: files, error } = useQuery({
  key: () => ['draft-changes', draft.id, draft.revision],
  query: () => compare(draft),
  placeholderData: (previous) => previous,
  gcTime: 0,
});
</script>

<template>
  <ErrorNotice :error class="m-3" />
  <FileBrowser v-if="files" :files :findings first-view="source" />
</template>
