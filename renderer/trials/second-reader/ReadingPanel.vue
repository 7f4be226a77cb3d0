<!-- What a model said of an item. While the second reader is off, it shows only earlier readings. -->
<script setup lang="ts">
import { ChevronDown, ChevronRight, EyeOff, Hourglass, TriangleAlert } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { useMediaQuery } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useAction, useQuickAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useOpenPlace } from '#renderer/registry/files/open-place.ts';
import type { Review } from '#renderer/registry/submissions/review.ts';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Claim } from '#shared/trials/second-reader/schemas.ts';
import { api } from '../api.ts';
import FailureNotice from '../models/FailureNotice.vue';
import ClaimRow from './ClaimRow.vue';
import { useReader } from './queries.ts';
import { summarize } from './summary.ts';
import UnreadRow from './UnreadRow.vue';
import { t } from './words.ts';

const { review } = defineProps<{ review: Review }>();

/** In a list longer than this, what is as described folds away behind the rest. */
const SHORT_LIST = 4;

const { reader } = useReader();
const target = computed(() => review.comparison.target?.id ?? '');
const { data, error } = useQuery({
  key: () => ['readings', review.item.id, target.value],
  query: () => api.secondReader.get({ itemId: review.item.id, query: { target: target.value } }),
});
const reading = computed(() => data.value && summarize(data.value));
const isOffered = computed(() => Boolean(reader.value) && review.item.status === 'pending');
const failure = computed(
  () => (isOffered.value ? reader.value?.failure : null) ?? reading.value?.failure,
);

/** A short window has room for the claims or for the lines that they lead to, but not for both. */
const isShort = useMediaQuery('(max-height: 760px)');
const isOpen = ref(!isShort.value);

const isPlainMatch = ({ kind, isConcern }: Claim) => kind === 'matches' && !isConcern;
const showsMatches = ref(false);
const foldable = computed(() => {
  const claims = reading.value?.claims ?? [];
  return claims.length > SHORT_LIST ? claims.filter(isPlainMatch) : [];
});
const claims = computed(() =>
  reading.value?.claims.filter((one) => showsMatches.value || !foldable.value.includes(one)),
);

const next = computed(() => {
  const name = reader.value?.model?.presetName ?? '';
  if (!reading.value?.isStarted) return { label: t('read', { name }), again: false };
  const { canContinue, progress } = reading.value;
  if (!canContinue) return { label: t('readAgain'), again: true };
  return { label: t(progress.read > 0 ? 'readRest' : 'tryAgain'), again: false };
});
const start = useAction(() => {
  isOpen.value = true;
  return api.secondReader.read({
    itemId: review.item.id,
    body: { target: target.value, again: next.value.again },
  });
});
const stop = useQuickAction(() =>
  Promise.all(
    (reading.value?.running ?? []).map(({ jobId }) => api.jobs.cancel({ id: jobId ?? '' })),
  ),
);

const place = useOpenPlace();

/** A merge, or a comparison with another version, may show a file whose lines are not the cited ones. */
function open({ path, line, sha256, isRemoved }: Claim) {
  const shown = review.files.changes.find((change) => change.path === path);
  if (!shown) return;
  isOpen.value = !isShort.value;
  if (isRemoved) {
    void place.open({ path, removedLine: shown.before?.sha256 === sha256 ? line : undefined });
  } else {
    const isAsPushed = !review.merge || shown.after?.sha256 === sha256;
    void place.open({ path, line: isAsPushed ? line : undefined });
  }
}
</script>

<template>
  <ErrorNotice v-if="isOffered" :error class="mx-4 my-1" />
  <section
    v-if="reading && (reading.isStarted || isOffered)"
    :aria-label="t('title')"
    class="shrink-0 border-b py-1.5"
  >
    <div class="flex items-center gap-2 px-4 py-0.5 text-xs">
      <h3 class="shrink-0 font-semibold">
        <button
          v-if="reading.isStarted"
          class="flex items-center gap-1"
          :aria-expanded="isOpen"
          @click="isOpen = !isOpen"
        >
          {{ t('title') }}
          <component :is="isOpen ? ChevronDown : ChevronRight" class="size-3.5" />
        </button>
        <template v-else>{{ t('title') }}</template>
      </h3>
      <span role="status" class="flex shrink-0 gap-2 empty:hidden">
        <StatusBadge v-if="reading.concerns > 0" :icon="TriangleAlert" tone="warning">
          {{ t('concerns', { count: reading.concerns }) }}
        </StatusBadge>
        <StatusBadge v-if="reading.running.length > 0" :icon="Hourglass" tone="accent">
          {{ t(reading.progress.read ? 'status.progress' : 'status.running', reading.progress) }}
        </StatusBadge>
        <StatusBadge v-else-if="reading.shortfall" :icon="EyeOff" tone="warning">
          {{ t(`status.${reading.shortfall}`) }}
        </StatusBadge>
      </span>
      <span v-if="reading.unreadFiles > 0" class="shrink-0">{{
        t('unreadCount', { count: reading.unreadFiles })
      }}</span>
      <span v-if="reading.isStarted" class="truncate text-muted" :title="reading.credit">
        {{ reading.credit }}
      </span>
      <span v-else class="truncate text-muted">{{ t('notRead') }}</span>
      <button v-if="reading.running.length > 0" class="link ml-auto shrink-0" @click="stop.run()">
        {{ t('stop') }}
      </button>
      <button
        v-else-if="isOffered && reader && !reader.failure"
        class="link ml-auto shrink-0"
        :title="t('sendsTo', { address: reader.address })"
        :disabled="start.busy"
        @click="start.run()"
      >
        {{ next.label }}
      </button>
    </div>
    <ul
      v-if="reading.isStarted && isOpen"
      tabindex="0"
      class="max-h-[19vh] overflow-y-auto px-2 empty:hidden"
    >
      <li v-for="(claim, index) in claims" :key="index">
        <ClaimRow :claim @click="open(claim)" />
      </li>
      <li v-if="foldable.length > 0" class="py-0.5 pl-7.5 text-xs">
        <button class="link" :aria-expanded="showsMatches" @click="showsMatches = !showsMatches">
          {{ t(showsMatches ? 'hideMatches' : 'showMatches', { count: foldable.length }) }}
        </button>
      </li>
      <UnreadRow v-for="group in reading.unread" :key="group.label + group.cause" v-bind="group" />
      <li v-if="reading.unreadBase" class="py-0.5 pl-7.5 text-xs text-muted">
        {{ t('changeUnread', { version: reading.unreadBase }) }}
      </li>
      <li v-if="reading.dropped > 0" class="py-0.5 pl-7.5 text-xs text-muted">
        {{ t('dropped', { count: reading.dropped }) }}
      </li>
    </ul>
    <FailureNotice v-if="failure" :failure class="mx-4 my-1" />
    <ErrorNotice :error="start.error" class="mx-4 my-1" />
  </section>
</template>
