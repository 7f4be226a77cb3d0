<!-- Ticks what to take from an address that was read, and follows it. -->
<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink, useRoute, useRouter } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import type { PreviewRequest, SourcePreview } from '#shared/registry/sources/schemas.ts';
import { api } from '../../api.ts';
import { useOutcomeToast } from '../outcome.ts';
import { useAllSources } from '../queries.ts';
import SourceNotices from '../SourceNotices.vue';
import SourcePlace from '../SourcePlace.vue';
import ChoiceFooter from './ChoiceFooter.vue';
import EntryChooser from './EntryChooser.vue';
import { selectionOf, useTicks } from './ticks.ts';
import { t } from './words.ts';

const { preview, request } = defineProps<{
  preview: SourcePreview;
  request: PreviewRequest;
  /** The form above names something other than what was read. */
  isOutdated: boolean;
}>();

const [route, router, requestId] = [useRoute(), useRouter(), useUrlValue('request')];

/** The names or folders that a request, an offer or the address itself picks. */
const picked = route.query.take ? [route.query.take].flat().map(String) : preview.include;
const isPicked = ({ name, path }: { name: string; path: string }, among: string[]) =>
  among.includes(name) || among.includes(path);
const notThere = (picked ?? []).filter(
  (one) => !preview.entries.some((entry) => isPicked(entry, [one])),
);
const ticking = useTicks(
  () => JSON.stringify([request.url, request.plugins, picked]),
  () => ({
    scope: picked ? 'ticked' : 'all',
    names: preview.entries
      .filter((entry) => !picked || isPicked(entry, picked))
      .map(({ name }) => name),
  }),
);
const count = computed(() => preview.entries.filter(({ name }) => ticking.has(name)).length);

const { data: sources } = useAllSources();
const twin = computed(() => sources.value?.find(({ id }) => preview.followedBy.includes(id)));
const progress = computed(
  () => sources.value?.find((one) => one.url === preview.url && one.progress)?.progress,
);

const tellOutcome = useOutcomeToast();
const following = useAction(async () => {
  const body = {
    ...request,
    ...selectionOf(ticking, preview.entries),
    requestId: requestId.value || undefined,
  };
  const source = await api.addingSources.add({ body });
  tellOutcome(source, 'nothingToReview');
  // A first sync may take minutes, in which someone may have gone elsewhere.
  if (route.name === 'new-source') await router.replace(`/sources/${source.id}`);
  ticking.forget();
});

function cancel() {
  ticking.forget();
  void router.push(requestId.value ? '/sources?tab=requests' : '/sources');
}
</script>

<template>
  <div class="flex shrink-0 flex-col gap-1.5 border-b bg-panel px-4 py-1.5">
    <SourcePlace :place="preview" class="text-xs" />
    <SourceNotices :notices="preview.notices" />
    <AppNotice v-if="twin" tone="accent">
      {{ t('followedBy', { name: twin.name }) }}
      <RouterLink :to="`/sources/${twin.id}/choose`" class="link">{{ t('changeThat') }}</RouterLink>
    </AppNotice>
    <AppNotice v-if="notThere.length > 0" tone="warning">{{
      t('notThere', { names: notThere.join(', ') })
    }}</AppNotice>
  </div>
  <EntryChooser :preview :request :ticking />
  <ErrorNotice :error="following.error" class="m-2" />
  <AppNotice v-if="isOutdated" class="m-2">{{ t('lookAgain') }}</AppNotice>
  <ChoiceFooter
    :ticking
    :entries="preview.entries"
    :busy="following.busy"
    :progress
    @cancel="cancel"
  >
    <AppButton
      variant="primary"
      class="min-w-40"
      :disabled="isOutdated || (count === 0 && ticking.scope === 'ticked')"
      :busy="following.busy"
      @click="following.run()"
    >
      {{ count > 0 ? t('followCount', { count }) : t('follow') }}
    </AppButton>
  </ChoiceFooter>
</template>
