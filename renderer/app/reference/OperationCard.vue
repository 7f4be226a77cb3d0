<script setup lang="ts">
import FieldTable from './FieldTable.vue';
import type { Operation } from './openapi.ts';
import { summaryOf } from './summary.ts';
import TryIt from './TryIt.vue';
import { t } from './words.ts';

defineProps<{ operation: Operation; publishKey: string }>();
</script>

<template>
  <article
    :aria-label="`${operation.method} ${operation.path}`"
    class="flex flex-col gap-2.5 border-t py-4 [contain-intrinsic-size:auto_20rem] not-print:[content-visibility:auto]"
  >
    <h3 class="flex break-after-avoid items-center gap-2 font-mono">
      <span class="font-semibold text-accent">{{ operation.method }}</span>
      <span class="mr-auto wrap-anywhere">{{ operation.path }}</span>
      <span class="chip font-sans">{{ t(`access.${operation.access}`) }}</span>
    </h3>
    <p>{{ summaryOf(operation) }}</p>
    <FieldTable :caption="t('parameters')" :fields="operation.parameters" marks-required />
    <FieldTable
      :caption="`${t('body')} · ${operation.mediaType}`"
      :fields="operation.body"
      marks-required
    />
    <p v-if="operation.mediaType && operation.body.length === 0" class="text-xs font-semibold">
      {{ t('body') }} · {{ operation.mediaType }}
    </p>
    <FieldTable
      :caption="`${t('answer')} · ${operation.statuses.join(', ')}`"
      :fields="operation.answer"
    />
    <p v-if="operation.answer.length === 0" class="text-xs font-semibold">
      {{ t('answer') }} · {{ operation.statuses.join(', ')
      }}{{ operation.isDownload ? ` · ${t('download')}` : '' }}
    </p>
    <TryIt v-if="operation.access === 'key'" :operation :publish-key />
  </article>
</template>
