<!-- The card of files on this computer, which is worked out when they are shown. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import SkillCard from '#renderer/registry/capabilities/SkillCard.vue';
import { useOpenPlace } from '#renderer/registry/files/open-place.ts';
import { api } from '../api.ts';

const { source } = defineProps<{
  /** A folder, or the stored files of a skill that may be adopted. */
  source: { path: string } | { digest: string };
  /** Evidence in one of these files links to it. */
  files?: { path: string }[];
}>();

const UNREAD_CARD = { cardReady: false, capabilities: [], unreadCode: [] };

const place = useOpenPlace();
const { data: card, error } = useQuery({
  key: () => ['path' in source ? 'installs' : 'candidate', 'card', source],
  query: () =>
    'path' in source
      ? api.computer.card({ query: source })
      : api.computer.candidateCard({ query: source }),
  staleTime: 0,
});
</script>

<template>
  <ErrorNotice v-if="error" :error class="m-3" />
  <SkillCard v-else :card="card ?? UNREAD_CARD" :files class="border-b" @open="place.open" />
</template>
