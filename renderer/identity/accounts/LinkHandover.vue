<script setup lang="ts">
import { RouterLink } from 'vue-router';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import { formatTime } from '#renderer/ui/format.ts';
import type { OneTimeLink } from '#shared/identity/accounts/schemas.ts';
import { helpPageOf } from '#shared/platform/fingerprint.ts';
import { useViewer } from '../viewer.ts';
import { t } from './words.ts';

defineProps<{ title: string; link: OneTimeLink }>();

const viewer = useViewer();
</script>

<template>
  <AppDialog :title wide>
    <p>{{ t('sendLink', { time: formatTime(link.expiresAt) }) }}</p>
    <CopyBlock :label="t('link')" :text="link.url" />
    <template v-if="viewer.address.fingerprint">
      <p>{{ t('sendHelp') }}</p>
      <CopyBlock
        :label="t('help')"
        :text="t('helpText', { page: helpPageOf(link.url) })"
        is-prose
      />
    </template>
    <slot />
    <AppNotice v-if="!viewer.isShared" tone="warning">
      {{ t('notShared') }}
      <RouterLink v-if="viewer.isOwner" to="/settings/sharing" class="link">{{
        t('goToSharing')
      }}</RouterLink>
    </AppNotice>
  </AppDialog>
</template>
