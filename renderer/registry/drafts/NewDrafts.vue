<!-- Lists the new skills that the viewer has begun and never saved. -->
<script setup lang="ts">
import { Pencil } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { RouterLink } from 'vue-router';
import { loadAll } from '#renderer/platform/pages.ts';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import { api } from '../api.ts';
import { useKind } from '../kinds/shown-kind.ts';
import { useWords } from './kind-words.ts';
import { editorPath } from './start.ts';

const t = useWords();

const kind = useKind();
const { data: drafts } = useQuery({
  key: () => ['drafts', 'new', kind()],
  async query() {
    const data = await loadAll((page) =>
      api.drafts.list({ query: { ...page, kind: kind(), mine: true } }),
    );
    return data.filter(({ skillId }) => skillId === null);
  },
});
</script>

<template>
  <ul
    v-if="drafts?.length"
    :aria-label="t('drafts')"
    class="max-h-32 shrink-0 overflow-y-auto border-b bg-panel"
  >
    <li v-for="draft in drafts" :key="draft.id">
      <RouterLink :to="editorPath(draft)" class="flex h-8 items-center gap-2 px-3 hover:bg-hover">
        <Pencil class="mx-1.5 size-3.5 text-muted" />
        <span class="truncate font-medium">{{ draft.name || t('unnamed') }}</span>
        <span class="chip mr-auto">{{ t('draft') }}</span>
        <TimeAgo :time="draft.updatedAt" class="text-xs text-muted" />
      </RouterLink>
    </li>
  </ul>
</template>
