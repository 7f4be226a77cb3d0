<!-- One thing that a model said, and the words that it rests on. Both are hostile text. -->
<script setup lang="ts">
import { Dot, TriangleAlert } from '@lucide/vue';
import { revealControls } from '#renderer/ui/format.ts';
import PathLabel from '#renderer/ui/PathLabel.vue';
import type { Model } from '#shared/trials/models/schemas.ts';
import type { Claim } from '#shared/trials/second-reader/schemas.ts';
import { describePlace } from './summary.ts';
import { t } from './words.ts';

/** Only a claim from an earlier reading has a `model`. */
defineProps<{ claim: Claim & { model?: Model } }>();
</script>

<template>
  <button class="flex w-full items-start gap-2 rounded px-2 py-0.75 text-left hover:bg-hover">
    <TriangleAlert v-if="claim.isConcern" class="mt-0.5 size-3.5 text-warning" />
    <Dot v-else class="mt-0.5 size-3.5 text-muted" />
    <span v-if="claim.isConcern" class="sr-only">{{ t('concern') }}</span>
    <span class="min-w-0 flex-1">
      <span class="block wrap-anywhere">
        <span class="mr-1.5 font-medium">{{ t(`kind.${claim.kind}`) }}</span>
        <bdi>{{ revealControls(claim.text) }}</bdi>
        <em v-if="claim.model" class="ml-1.5 text-xs text-muted">
          {{ t('earlier', { name: claim.model.presetName }) }}
        </em>
      </span>
      <span class="block truncate text-xs text-muted" :title="revealControls(claim.quote)">
        <span v-if="claim.isRemoved" class="mr-1">{{ t('removed') }}</span>
        <q class="font-mono">{{ revealControls(claim.quote) }}</q>
      </span>
    </span>
    <PathLabel :path="describePlace(claim)" class="mt-px max-w-2/5 font-mono text-xs text-muted" />
  </button>
</template>
