<script setup lang="ts">
import { Send } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import EmptyState from '#renderer/ui/EmptyState.vue';
import SetupSteps from './SetupSteps.vue';
import { t } from './words.ts';

const viewer = useViewer();
</script>

<template>
  <EmptyState :icon="Send" :title="t('empty')" :text="t('emptyText')">
    <p class="mb-4 flex w-full flex-wrap justify-center gap-x-4">
      <RouterLink v-if="viewer.isOwner" to="/computer?tab=agents" class="link">{{
        t('installHere')
      }}</RouterLink>
      <RouterLink v-if="viewer.isShared" to="/settings/people" class="link">{{
        t('invite')
      }}</RouterLink>
      <RouterLink v-else-if="viewer.isOwner" to="/settings/sharing" class="link">{{
        t('share')
      }}</RouterLink>
    </p>
    <SetupSteps v-if="viewer.isShared || !viewer.isOwner" />
  </EmptyState>
</template>
