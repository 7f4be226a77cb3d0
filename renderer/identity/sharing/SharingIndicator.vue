<!-- In the sidebar for as long as sharing is on. -->
<script setup lang="ts">
import { RadioTower, TriangleAlert } from '@lucide/vue';
import { RouterLink } from 'vue-router';
import { useSharing } from './state.ts';
import { t } from './words.ts';

defineProps<{ labelClass: string }>();

const { data: sharing } = useSharing();
</script>

<template>
  <RouterLink
    v-if="sharing?.enabled"
    to="/settings/sharing"
    :title="sharing.url ?? t('broken')"
    :aria-current="undefined"
    class="mt-1 bg-page inset-ring inset-ring-line"
  >
    <RadioTower v-if="sharing.url && !sharing.fingerprintIsNew" class="text-success" />
    <TriangleAlert v-else class="text-warning" />
    <span :class="labelClass" class="text-ink">{{
      t(sharing.fingerprintIsNew ? 'newFingerprint' : sharing.url ? 'on' : 'broken')
    }}</span>
  </RouterLink>
</template>
