<!-- Marks a plugin in a list that holds both kinds, where a skill may have the same name. -->
<script setup lang="ts">
import { Puzzle } from '@lucide/vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Kind } from '#shared/registry/kinds/kind.ts';
import { t } from '../plugins/words.ts';

defineProps<{ kind: Kind }>();
</script>

<template>
  <StatusBadge v-if="kind === 'plugin'" :icon="Puzzle">{{ t('plugin') }}</StatusBadge>
</template>
