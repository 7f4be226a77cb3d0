<!-- Under the catalog, where someone finds that the team lacks a skill. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router';
import { useViewer } from '#renderer/identity/viewer.ts';
import { t } from './words.ts';

const viewer = useViewer();
</script>

<template>
  <p v-if="!viewer.isAdmin" class="shrink-0 border-t px-3 py-2 text-xs">
    <RouterLink to="/source-requests" class="link">{{ t('askLink') }}</RouterLink>
  </p>
</template>
