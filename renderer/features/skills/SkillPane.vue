<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useUrlValue } from '#renderer/app/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import SegmentedControl from '#renderer/ui/SegmentedControl.vue';
import PublishedBadge from './PublishedBadge.vue';
import { usePublishing } from './skill-actions.ts';
import VersionFiles from './VersionFiles.vue';
import VersionHistory from './VersionHistory.vue';
import { t } from './words.ts';

const { skillId } = defineProps<{ skillId: string }>();

const { data: skill, error } = useQuery({
  key: () => ['skills', 'one', skillId],
  query: () => api.skills.get({ id: skillId }),
  placeholderData: (previous) => previous,
});
const tab = useUrlValue('tab');
const publishing = usePublishing();
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <template v-else-if="skill">
    <header class="flex shrink-0 flex-col gap-1.5 border-b px-4 py-2.5">
      <div class="flex flex-wrap items-center gap-2">
        <h2 class="mr-1 truncate text-lg font-semibold">{{ skill.name }}</h2>
        <PublishedBadge :skill class="mr-auto" />
        <SegmentedControl
          v-model="tab"
          :label="t('section')"
          :options="[
            { value: '', label: t('files') },
            { value: 'history', label: t('history') },
          ]"
        />
        <AppButton v-if="skill.publishedVersion !== null" @click="publishing.run(skill, null)">{{
          t('unpublish')
        }}</AppButton>
        <AppButton
          v-if="skill.publishedVersion !== skill.latestVersion"
          variant="primary"
          @click="publishing.run(skill, skill.latestVersion)"
        >
          {{ t('publish', { version: skill.latestVersion }) }}
        </AppButton>
      </div>
      <p class="line-clamp-2 wrap-anywhere text-muted" :title="skill.description">
        {{ skill.description }}
      </p>
    </header>
    <VersionHistory v-if="tab === 'history'" :key="skill.id" :skill />
    <VersionFiles v-else :skill />
  </template>
</template>
