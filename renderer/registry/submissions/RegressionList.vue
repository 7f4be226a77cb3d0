<!-- What an approval would undo, bring back or replace, with the first few lines of each. -->
<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { revealControls } from '#renderer/ui/format.ts';
import { findingOfRegression, type Regression } from '#shared/registry/findings/lineage.ts';
import { describeFinding } from '../findings/describe.ts';
import { t } from './words.ts';

defineProps<{ setbacks: Regression[] }>();

const unshownOf = ({ lost, returned, lines }: Regression) => lost + returned - lines.length;
</script>

<template>
  <ul :aria-label="t('setbacks')" tabindex="0" class="flex flex-col gap-1.5 overflow-y-auto">
    <li
      v-for="regression in setbacks"
      :key="regression.reason + regression.version"
      class="flex gap-1.5"
    >
      <TriangleAlert class="mt-0.5 size-3.5 text-warning" />
      <div class="min-w-0 flex-1">
        <p class="wrap-anywhere">{{ describeFinding(findingOfRegression(regression)) }}</p>
        <dl class="grid grid-cols-[auto_1fr] gap-x-2 text-xs empty:hidden">
          <template v-for="({ fate, path, text }, index) in regression.lines" :key="index">
            <dt class="text-muted">{{ t(`line.${fate}`) }}</dt>
            <dd class="truncate font-mono" :title="path" v-text="revealControls(text)" />
          </template>
        </dl>
        <p v-if="unshownOf(regression) > 0" class="text-xs text-muted">
          {{ t('moreLines', { count: unshownOf(regression) }) }}
        </p>
      </div>
    </li>
  </ul>
</template>
