<script setup lang="ts">
import { formatNumber } from '#renderer/ui/format.ts';
import { t } from './words.ts';

defineProps<{ spent: { tokensIn: number; tokensOut: number } }>();
</script>

<template>
  <span
    v-if="spent.tokensIn + spent.tokensOut > 0"
    :title="t('tokensTitle')"
    class="text-xs whitespace-nowrap text-muted"
  >
    {{
      t('tokens', { input: formatNumber(spent.tokensIn), output: formatNumber(spent.tokensOut) })
    }}
  </span>
</template>
