<script setup lang="ts">
import { Download } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import { useQuickAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { saveFile } from '#renderer/ui/save-file.ts';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { compareManifests } from '#shared/files/manifest.ts';
import UseIt from '../distribution/UseIt.vue';
import { t as distributionWords } from '../distribution/words.ts';
import type { FileSet } from '../files/content.ts';
import FileBrowser from '../files/FileBrowser.vue';
import SkillIcon from '../skills/SkillIcon.vue';
import { t as skillWords } from '../skills/words.ts';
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
const tab = useUrlValue('tab');
const download = useQuickAction(async (id: string, name: string) =>
  saveFile(await api.catalog.export({ id }), `${name}.zip`),
);
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="skill">
    <header class="flex shrink-0 flex-col gap-2 border-b px-4 py-2.5">
      <div class="flex items-center gap-2">
        <SkillIcon :skill />
        <h2 class="truncate text-lg font-semibold">{{ skill.name }}</h2>
        <span class="mr-auto text-xs whitespace-nowrap text-muted"
          >v{{ skill.version }} · <TimeAgo :time="skill.updatedAt"
        /></span>
        <AppButton
          :icon="Download"
          :busy="download.busy"
          @click="download.run(skill.id, skill.name)"
          >{{ t('download') }}</AppButton
        >
      </div>
      <p class="line-clamp-3 wrap-anywhere text-muted">
        {{ skill.displayDescription || skill.description }}
      </p>
      <div v-if="skill.tags.length > 0" class="flex flex-wrap gap-1">
        <span v-for="tag in skill.tags" :key="tag" class="chip">{{ tag }}</span>
      </div>
      <SegmentedControl
        v-model="tab"
        :label="skillWords('section')"
        :options="[
          { value: '', label: skillWords('files') },
          { value: 'use', label: distributionWords('useIt') },
        ]"
      />
    </header>
    <UseIt v-if="tab === 'use'" :name="skill.name" is-served />
    <FileBrowser v-else :files first-view="preview" />
  </template>
</template>
