<!-- Everyone's unsaved edits to a skill, with the way back to one's own. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { personName } from '#renderer/platform/person-name.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { isDisplaced, type DraftSummary } from '#shared/registry/drafts/schemas.ts';
import { api } from '../api.ts';
import { editorPath } from './start.ts';
import { t } from './words.ts';

const { skillId } = defineProps<{ skillId: string }>();

const viewer = useViewer();
const { data: page } = useQuery({
  key: () => ['drafts', 'of', skillId],
  query: () => api.drafts.list({ query: { skillId } }),
});

const isMine = ({ author }: DraftSummary) => author.id === viewer.account?.id;

function describe(draft: DraftSummary) {
  const version = draft.baseVersion ?? 0;
  if (!isMine(draft)) return t('othersEdits', { author: personName(draft.author), version });
  return isDisplaced(draft) ? t('displacedEdits', { version }) : t('ownEdits');
}
</script>

<template>
  <AppNotice
    v-for="draft in page?.data"
    :key="draft.id"
    :tone="isDisplaced(draft) ? 'warning' : 'neutral'"
  >
    {{ describe(draft) }} <TimeAgo :time="draft.updatedAt" class="text-muted" />
    <template v-if="isMine(draft)" #action>
      <RouterLink :to="editorPath(draft)" class="link">{{
        t(isDisplaced(draft) ? 'recover' : 'resume')
      }}</RouterLink>
    </template>
  </AppNotice>
</template>
