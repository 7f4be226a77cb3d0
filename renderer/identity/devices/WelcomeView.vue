<!-- Where an invite ends: one line away from a first push. -->
<script setup lang="ts">
import { SquareTerminal } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import EmptyState from '#renderer/ui/EmptyState.vue';
import { useViewer } from '../viewer.ts';
import ClientSetup from './ClientSetup.vue';
import { t } from './words.ts';

const viewer = useViewer();
</script>

<template>
  <EmptyState
    :icon="SquareTerminal"
    :title="t('welcome', { name: viewer.account?.name ?? '' })"
    :text="t('welcomeText')"
  >
    <h1 class="sr-only">Skilldesk</h1>
    <ClientSetup />
    <p class="mt-2 flex w-full justify-center gap-4">
      <RouterLink to="/device" class="link">{{ t('enterCode') }}</RouterLink>
      <RouterLink to="/catalog" class="link">{{ t('goToCatalog') }}</RouterLink>
    </p>
  </EmptyState>
</template>
