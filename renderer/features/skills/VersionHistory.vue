<script setup lang="ts">
import { CircleCheck, Download } from '@lucide/vue';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { usePagedList } from '#renderer/app/paged-list.ts';
import { useUrlUpdate } from '#renderer/app/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import VirtualList from '#renderer/ui/VirtualList.vue';
import type { Skill } from '#shared/skills/schemas.ts';
import SourceLine from '../submissions/SourceLine.vue';
import { useExport, usePublishing } from './skill-actions.ts';
import { t } from './words.ts';

const { skill } = defineProps<{ skill: Skill }>();

const list = usePagedList(
  () => ['skills', 'versions', skill.id],
  (query) => api.skills.versions({ id: skill.id, query }),
);
const [publishing, exporting, updateUrl] = [usePublishing(), useExport(), useUrlUpdate()];
const show = (version: number) => updateUrl({ tab: '', version, from: version - 1, file: '' });
</script>

<template>
  <ErrorNotice :error="list.error" class="m-3" />
  <VirtualList v-slot="{ row }" :source="list" :label="t('history')" :row-height="68">
    <div class="flex items-center gap-3 border-b px-4 py-3">
      <span class="min-w-8 text-base font-semibold">v{{ row.version }}</span>
      <div class="flex min-w-0 flex-1 flex-col gap-1">
        <SourceLine
          v-if="row.origin.kind === 'submission'"
          :source="row.origin"
          :title="row.origin.submissionId"
        />
        <p class="text-xs text-muted">
          {{ t(`origin.${row.origin.kind}`, { author: row.author.name }) }} ·
          <TimeAgo :time="row.createdAt" />
          <template v-if="row.declaredVersion">
            · {{ t('declared', { version: row.declaredVersion }) }}</template
          >
        </p>
      </div>
      <StatusBadge
        v-if="row.version === skill.publishedVersion"
        :icon="CircleCheck"
        tone="success"
        >{{ t('current') }}</StatusBadge
      >
      <AppButton v-else @click="publishing.run(skill, row.version)">{{
        t('publish', { version: row.version })
      }}</AppButton>
      <AppButton class="min-w-20" @click="show(row.version)">{{
        t(row.version > 1 ? 'viewChanges' : 'viewFiles')
      }}</AppButton>
      <AppButton
        variant="quiet"
        :icon="Download"
        :label="t('export', { version: row.version })"
        @click="exporting.run(skill, row.version)"
      />
    </div>
  </VirtualList>
</template>
