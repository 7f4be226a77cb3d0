<!-- Shows what a change would do to a folder that holds something of the user's. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import FileBrowser from '#renderer/registry/files/FileBrowser.vue';
import PathLabel from '#renderer/ui/PathLabel.vue';
import { makeChange, type Change } from './changes.ts';
import { fileSetOf, folderFiles, NO_FILES, versionFiles } from './folder-files.ts';
import { t } from './words.ts';

const { change } = defineProps<{ change: Change }>();

const { path, skill } = { ...change };
const { data: shown, error } = useQuery({
  key: ['installs', 'consent', path],
  async query() {
    const local = await folderFiles(path);
    const next = skill ? await versionFiles(skill.id, skill.version) : NO_FILES;
    return { ...local, files: fileSetOf(local, next) };
  },
  gcTime: 0,
});
const name = path.split(/[/\\]/).at(-1) ?? '';
</script>

<template>
  <ConfirmDialog
    :title="
      skill ? t('replaceTitle', { name, version: skill.version }) : t('removeTitle', { name })
    "
    :confirm="t(skill ? 'replace' : 'remove')"
    :action="() => makeChange(change, shown?.fingerprint)"
    :disabled="!shown"
    destructive
    huge
  >
    <PathLabel :path class="text-xs text-muted" />
    <p v-if="shown?.fingerprint === null">{{ t('alreadyGone') }}</p>
    <p v-else>{{ t(shown?.isLink ? 'consentLink' : 'consentText') }}</p>
    <ErrorNotice :error />
    <div class="flex h-[48vh] flex-col overflow-hidden rounded-lg border wrap-normal">
      <FileBrowser v-if="shown" :files="shown.files" first-view="source" />
    </div>
  </ConfirmDialog>
</template>
