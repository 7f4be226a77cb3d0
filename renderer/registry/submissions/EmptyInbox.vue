<script setup lang="ts">
import { Inbox } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { RouterLink } from 'vue-router';
import FirstKey from '#renderer/identity/keys/FirstKey.vue';
import KeyHandover from '#renderer/identity/keys/KeyHandover.vue';
import { useViewer } from '#renderer/identity/viewer.ts';
import AppNotice from '#renderer/ui/AppNotice.vue';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { api } from '../api.ts';
import { EmptyInboxOffers } from '../extension-points.ts';
import { t } from './words.ts';

/** The key that was just made here, if any. */
const made = defineModel<{ id: string; key: string }>('made');

const viewer = useViewer();
// Someone who has just pushed is looking here, and an invalid item never shows here.
const { data: newest } = useQuery({
  key: ['submissions', 'newest'],
  query: async () =>
    (await api.submissions.list({ query: { sort_by: 'updated_at', limit: 1 } })).data[0] ?? null,
});
</script>

<template>
  <EmptyState :icon="Inbox" :title="t('inboxEmpty')" :text="t('inboxEmptyText')">
    <h1 class="sr-only">{{ t('inbox') }}</h1>
    <div class="flex w-full flex-col items-center gap-3">
      <EmptyInboxOffers v-if="viewer.isOwner" />
      <AppNotice v-if="newest?.status === 'invalid'" tone="warning">
        {{ t('lastInvalid', { name: newest.name }) }}
        <RouterLink :to="`/processed/${newest.id}`" class="link">{{ t('seeWhy') }}</RouterLink>
      </AppNotice>
      <KeyHandover v-if="made" :secret="made.key" />
      <FirstKey v-else @made="made = $event" />
    </div>
  </EmptyState>
</template>
