<script setup lang="ts">
import { formatNumber } from '#renderer/ui/format.ts';
import type { TokenCost } from '#shared/registry/skill-md/tokens.ts';
import { useWords } from './kind-words.ts';

defineProps<{ tokens: TokenCost }>();

const t = useWords();

/** The size that the specification advises a SKILL.md to stay under. */
const ADVISED_TOKENS = 5000;
const KINDS = ['always', 'onUse', 'onDemand'] as const;
</script>

<template>
  <div
    role="group"
    :aria-label="t('tokens')"
    class="flex shrink-0 gap-4 border-t bg-panel px-4 py-1 text-xs text-muted"
  >
    <span :title="t('tokensHint')">{{ t('tokens') }}</span>
    <span v-for="kind in KINDS" :key="kind" :title="t(`${kind}Hint`)">
      <span class="font-medium text-ink tabular-nums">≈ {{ formatNumber(tokens[kind]) }}</span>
      {{ t(kind) }}
    </span>
    <span v-if="tokens.onUse > ADVISED_TOKENS" class="truncate text-warning">
      {{ t('overAdvised', { limit: formatNumber(ADVISED_TOKENS) }) }}
    </span>
  </div>
</template>
