<script setup lang="ts">
import { Download } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import UseIt from '#renderer/delivery/channels/UseIt.vue';
import { t as distributionWords } from '#renderer/delivery/channels/words.ts';
import CopyButton from '#renderer/personal/own-items/CopyButton.vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import EntryHeader from '#renderer/registry/entries/EntryHeader.vue';
import type { FileSet } from '#renderer/registry/files/content.ts';
import FileBrowser from '#renderer/registry/files/FileBrowser.vue';
import { t as skillWords } from '#renderer/registry/skills/words.ts';
import TryButton from '#renderer/trials/playground/TryButton.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import { saveFile } from '#renderer/ui/save-file.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { compareManifests, SKILL_FILE } from '#shared/platform/files/manifest.ts';
import { api } from '../api.ts';
import CatalogHistory from './CatalogHistory.vue';
import { t } from './words.ts';

const { id: skillId } = defineProps<{ id: string }>();

const { data: skill, error } = useQuery({
  key: () => ['skills', 'catalog', skillId],
  query: () => api.catalog.get({ id: skillId }),
  placeholderData: (previous) => previous,
});
const files = computed((): FileSet => {
  const { id = '', version, assets = [] } = skill.value ?? {};
  const read: FileSet['read'] = (_side, path) => api.catalog.file({ id, query: { path, version } });
  return { changes: compareManifests([], assets), comparing: false, read };
});
const leftBehind = computed(() =>
  skill.value?.assets.map(({ path }) => path).filter((path) => path !== SKILL_FILE),
);
const tab = useUrlValue('tab');
const download = useQuickAction(async (id: string, name: string) =>
  saveFile(await api.catalog.export({ id }), `${name}.zip`),
);
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="skill">
    <EntryHeader :entry="skill">
      <template #status>
        <span class="text-xs whitespace-nowrap text-muted"
          >v{{ skill.version }} · <TimeAgo :time="skill.updatedAt"
        /></span>
      </template>
      <template #actions>
        <TryButton small :source="{ kind: 'published', id: skill.id }" />
        <CopyButton kind="skills" :source="skill" :left-behind />
        <AppButton
          :icon="Download"
          :label="t('download')"
          :busy="download.busy"
          @click="download.run(skill.id, skill.name)"
        />
      </template>
      <div v-if="skill.tags.length > 0" class="flex flex-wrap gap-1">
        <span v-for="tag in skill.tags" :key="tag" class="chip">{{ tag }}</span>
      </div>
      <SegmentedControl
        v-model="tab"
        :label="skillWords('section')"
        :options="[
          { value: '', label: skillWords('files') },
          { value: 'history', label: skillWords('history') },
          { value: 'use', label: distributionWords('useIt') },
        ]"
      />
    </EntryHeader>
    <UseIt v-if="tab === 'use'" :name="skill.name" is-served />
    <CatalogHistory v-else-if="tab === 'history'" :id="skill.id" :key="skill.id" />
    <FileBrowser v-else :files first-view="preview" />
  </template>
</template>
