<!-- What was asked for, and the answer. The slot is for its buttons. -->
<script setup lang="ts">
import { Ban, CircleCheck, CircleDot } from '@lucide/vue';
import { personName } from '#renderer/platform/person-name.ts';
import { revealControls } from '#renderer/ui/format.ts';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { SourceRequest } from '#shared/registry/sources/schemas.ts';
import { t as sourceWords } from '../words.ts';
import { t } from './words.ts';

defineProps<{ request: SourceRequest; isOwn?: boolean }>();

const STYLES = {
  open: { icon: CircleDot, tone: 'accent' },
  granted: { icon: CircleCheck, tone: 'success' },
  declined: { icon: Ban, tone: 'danger' },
} as const;
</script>

<template>
  <div class="flex items-center gap-2 border-b px-4 py-3">
    <div class="flex min-w-0 flex-1 flex-col gap-0.5 wrap-anywhere">
      <p class="font-medium">{{ revealControls(request.url) }}</p>
      <p class="flex flex-wrap gap-x-3 text-xs text-muted">
        <span v-if="!isOwn" class="text-ink">{{ personName(request.requester) }}</span>
        <TimeAgo :time="request.createdAt" />
        <span v-if="request.ref">{{ revealControls(request.ref) }}</span>
        <span v-if="request.include" class="line-clamp-2">{{
          t('wants', { names: revealControls(request.include.join(', ')) })
        }}</span>
        <span v-if="!request.plugins">{{ sourceWords('pluginsAsSkills') }}</span>
      </p>
      <p class="whitespace-pre-line empty:hidden" v-text="request.note" />
      <p v-if="isOwn || request.status !== 'open'" class="flex items-baseline gap-2 text-xs">
        <StatusBadge v-bind="STYLES[request.status]" class="self-start">{{
          t(`status.${request.status}`)
        }}</StatusBadge>
        <span
          class="self-start whitespace-pre-line"
          v-text="isOwn && request.status === 'granted' ? t('grantedText') : request.answer"
        />
      </p>
    </div>
    <slot />
  </div>
</template>
