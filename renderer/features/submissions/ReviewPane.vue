<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed } from 'vue';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useUrlUpdate, useUrlValue } from '#renderer/app/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import FileBrowser from '../files/FileBrowser.vue';
import { useOpenPlace } from '../files/open-place.ts';
import FindingList from '../findings/FindingList.vue';
import ApprovalWarnings from './ApprovalWarnings.vue';
import DecisionBar from './DecisionBar.vue';
import ItemHeader from './ItemHeader.vue';
import OutcomeBar from './OutcomeBar.vue';
import { loadReview, type Destination } from './review.ts';
import { useStaleness } from './staleness.ts';
import { t } from './words.ts';

const { itemId } = defineProps<{ itemId: string }>();
const emit = defineEmits<{ done: [] }>();

const [target, name] = [useUrlValue('target'), useUrlValue('name')];
const updateUrl = useUrlUpdate();
const aim = (destination: Destination) =>
  updateUrl({ target: destination.target, name: destination.name });

// The key starts with no topic, so events never change what is being reviewed. They raise a notice.
const {
  data: review,
  error,
  isLoading,
  refetch,
} = useQuery({
  key: () => ['review', itemId, target.value, name.value],
  query: () =>
    loadReview(itemId, { target: target.value || undefined, name: name.value || undefined }),
  placeholderData: (previous) => previous,
  gcTime: 0,
  staleTime: 0,
  refetchOnReconnect: false,
});
const staleness = useStaleness(review);
const settled = computed(() => !isLoading.value && !error.value);
const earlier = computed(() => review.value?.comparison.earlierTarget);
const place = useOpenPlace();

/** A destination that could not be compared with is given up. */
const refresh = () => (error.value && (target.value || name.value) ? aim({}) : refetch());
</script>

<template>
  <LoadingBar v-if="isLoading" />
  <ErrorNotice :error class="m-3"
    ><AppButton @click="refresh">{{ t('refresh') }}</AppButton></ErrorNotice
  >
  <template v-if="review && !error">
    <ItemHeader :item="review.item" />
    <FindingList
      :key="review.item.id"
      :findings="review.comparison.checks"
      :files="review.files.changes"
      class="border-b"
      @open="place.open"
    />
    <FileBrowser :files="review.files" :findings="review.comparison.checks" first-view="source" />

    <footer class="flex shrink-0 flex-col gap-2 border-t bg-panel px-3 py-2">
      <template v-if="review.item.status === 'pending'">
        <AppNotice v-if="staleness && settled" tone="warning">
          {{ staleness }}
          <template #action
            ><AppButton @click="refresh">{{ t('refresh') }}</AppButton></template
          >
        </AppNotice>
        <div v-else class="flex flex-wrap gap-x-4 empty:hidden">
          <ApprovalWarnings :review />
          <button v-if="earlier" class="link" @click="aim({ target: earlier.id })">
            {{ t('compareWith', { name: earlier.name }) }}
          </button>
        </div>
        <DecisionBar
          :key="review.item.id"
          :review
          :ready="settled && !staleness"
          @aim="aim"
          @refresh="refresh"
          @done="emit('done')"
        />
      </template>
      <OutcomeBar v-else :key="review.item.id" :item="review.item" @done="emit('done')" />
    </footer>
  </template>
</template>
