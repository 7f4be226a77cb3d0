<!-- For the sidebar. A backup that fails in silence is found out only when it is needed. -->
<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { useBackups } from './overview.ts';
import { t } from './words.ts';

defineProps<{ labelClass: string }>();

const { data: overview } = useBackups();
</script>

<template>
  <RouterLink
    v-if="overview?.failure || overview?.lostSecrets.length"
    to="/settings/backups"
    :title="t('attention')"
  >
    <TriangleAlert class="text-warning" />
    <span :class="labelClass">{{ t('title') }}</span>
  </RouterLink>
</template>
