<!-- What an approval would undo, bring back or replace, with the first few lines of each. -->
<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { revealControls } from '#renderer/ui/format.ts';
import { findingOfSetback, type Setback } from '#shared/registry/findings/lineage.ts';
import { describeFinding } from '../findings/describe.ts';
import { t } from './words.ts';

defineProps<{ setbacks: Setback[] }>();

const unshownOf = ({ lost, returned, lines }: Setback) => lost + returned - lines.length;
</script>

<template>
  <ul :aria-label="t('setbacks')" tabindex="0" class="flex flex-col gap-1.5 overflow-y-auto">
    <li v-for="setback in setbacks" :key="setback.reason + setback.version" class="flex gap-1.5">
      <TriangleAlert class="mt-0.5 size-3.5 text-warning" />
      <div class="min-w-0 flex-1">
        <p class="wrap-anywhere">{{ describeFinding(findingOfSetback(setback)) }}</p>
        <dl class="grid grid-cols-[auto_1fr] gap-x-2 text-xs empty:hidden">
          <template v-for="({ fate, path, text }, index) in setback.lines" :key="index">
            <dt class="text-muted">{{ t(`line.${fate}`) }}</dt>
            <dd class="truncate font-mono" :title="path" v-text="revealControls(text)" />
          </template>
        </dl>
        <p v-if="unshownOf(setback) > 0" class="text-xs text-muted">
          {{ t('moreLines', { count: unshownOf(setback) }) }}
        </p>
      </div>
    </li>
  </ul>
</template>
