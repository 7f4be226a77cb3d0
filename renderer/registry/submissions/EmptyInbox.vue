<script setup lang="ts">
import { Inbox } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { api } from '../api.ts';
import { EmptyInboxOffers, FirstRun } from '../extension-points.ts';
import DecisionList from '../sources/decisions/DecisionList.vue';
import ReviewHeading from './ReviewHeading.vue';
import { t } from './words.ts';

const viewer = useViewer();
const { data, error } = useQuery({
  key: ['submissions', 'newest'],
  async query() {
    const [items, skills] = await Promise.all([
      api.submissions.list({ query: { sort_by: 'updated_at', limit: 1 } }),
      api.skills.list({ query: { limit: 1 } }),
    ]);
    return { newest: items.data[0], isUnused: items.meta.total + skills.meta.total === 0 };
  },
  // An answer from before the first push would bring the first run back for a moment.
  gcTime: 0,
});
</script>

<template>
  <LoadingBar v-if="!data && !error" />
  <FirstRun v-else-if="data?.isUnused && viewer.isOwner" />
  <template v-else>
    <ReviewHeading list="inbox" />
    <DecisionList class="max-h-[50vh] border-b px-4 py-2.5" />
    <EmptyState :icon="Inbox" :title="t('inboxEmpty')" :text="t('inboxEmptyText')">
      <div class="flex w-full flex-col items-center gap-3">
        <RouterLink to="/sources" class="link">{{ t('goToSources') }}</RouterLink>
        <!-- Someone who has just pushed is looking here, and an invalid item is never pending. -->
        <AppNotice v-if="data?.newest?.status === 'invalid'" tone="warning">
          {{ t('lastInvalid', { name: data.newest.name }) }}
          <RouterLink :to="`/processed/${data.newest.id}`" class="link">{{
            t('seeWhy')
          }}</RouterLink>
        </AppNotice>
        <EmptyInboxOffers v-if="viewer.isOwner" />
      </div>
    </EmptyState>
  </template>
</template>
