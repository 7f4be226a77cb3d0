<!-- The two sides of a file that can only be taken whole. -->
<script setup lang="ts">
import AppDialog from '#renderer/ui/AppDialog.vue';
import { compareManifests } from '#shared/platform/files/manifest.ts';
import type { Conflict } from '#shared/registry/submissions/merge-schemas.ts';
import { api } from '../../api.ts';
import type { FileSet } from '../../files/content.ts';
import FileViewer from '../../files/FileViewer.vue';
import { t } from './words.ts';

const { conflict } = defineProps<{ conflict: Conflict }>();

const { edited, pushed } = conflict;
const files: FileSet = {
  changes: compareManifests(edited ? [edited] : [], pushed ? [pushed] : []),
  comparing: true,
  read: (side) => api.files.read({ sha256: (side === 'before' ? edited : pushed)?.sha256 ?? '' }),
};
</script>

<template>
  <AppDialog :title="t('sidesTitle')" huge>
    <div class="relative flex h-[52vh] flex-col overflow-hidden rounded-md border">
      <FileViewer
        v-for="change in files.changes"
        :key="change.path"
        view="source"
        :files
        :change
        :marks="() => []"
      />
    </div>
  </AppDialog>
</template>
