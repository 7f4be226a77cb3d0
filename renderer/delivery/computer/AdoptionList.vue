<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import ListRow from '#renderer/platform/ListRow.vue';
import SelectableList from '#renderer/platform/SelectableList.vue';
import { useUrlValue } from '#renderer/platform/url-state.ts';
import { useWholeList } from '#renderer/platform/whole-list.ts';
import FindingCounts from '#renderer/registry/findings/FindingCounts.vue';
import FollowOffersDialog from '#renderer/registry/sources/upstream/FollowOffersDialog.vue';
import { followOffersFor } from '#renderer/registry/sources/upstream/offers.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import SplitPanes from '#renderer/ui/SplitPanes.vue';
import TickBox from '#renderer/ui/TickBox.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { Candidate } from '#shared/delivery/computer/adoption.ts';
import type { FollowOffer } from '#shared/registry/sources/adding.ts';
import { api } from '../api.ts';
import CandidatePane from './CandidatePane.vue';
import { firstChoices, outcomeOf, requestOf, type Choice } from './choices.ts';
import { t } from './words.ts';

const { candidates } = defineProps<{ candidates: Candidate[] }>();

const [route, router, wanted] = [useRoute(), useRouter(), useUrlValue('open')];
const choices = ref(firstChoices(candidates));
const list = useWholeList(() => choices.value);
const open = computed(() => list.rowAt(Math.max(0, list.indexOf(wanted.value))));
const outcome = (choice: Choice) => outcomeOf(choice, choices.value);

const ticked = computed(() => choices.value.filter(({ isTicked }) => isTicked));
const unsettled = computed(() =>
  ticked.value.find((one) => ['badName', 'clash'].includes(outcome(one))),
);
const summary = computed(() => {
  const counts = {
    sumDanger: ticked.value.filter(({ counts }) => counts.danger > 0).length,
    sumRenamed: ticked.value.filter(({ name, candidate }) => name !== candidate.writtenName).length,
    sumLeftOut: choices.value.length - ticked.value.length,
  };
  const keys = Object.keys(counts) as (keyof typeof counts)[];
  return keys.flatMap((key) => (counts[key] ? t(key, { count: counts[key] }) : [])).join(' · ');
});

const publish = ref(true);
const offering = shallowRef<{ offers: FollowOffer[]; next: string }>();
const adopting = useAction(async () => {
  const { skills, pending } = await api.computer.adopt({
    body: { skills: requestOf(choices.value), publish: publish.value },
  });
  await api.computer.configure({ body: { offerDismissed: true } });
  const count = new Set(skills.map(({ id }) => id)).size;
  if (count > 0) toast(t('adopted', { count }));
  if (pending[0]) toast(t('leftForReview', { count: pending.length }));

  const only = route.query.path && skills.length === 1 ? skills[0] : undefined;
  const next = pending[0]
    ? `/inbox/${pending[0].itemId}`
    : only
      ? `/skills/${only.id}`
      : '/computer';
  const offers = await followOffersFor(skills);
  if (offers.length === 0) return router.replace(next);
  offering.value = { offers, next };
});
</script>

<template>
  <div class="toolbar px-4">
    <h1 class="text-base font-semibold">{{ t('adoptTitle') }}</h1>
    <p class="text-muted">{{ t('adoptText') }}</p>
  </div>
  <SplitPanes name="library" :first-percent="30">
    <template #first>
      <SelectableList
        v-slot="{ row }"
        :list
        :label="t('adoptTitle')"
        :row-height="52"
        :open-id="open?.id"
        @open="wanted = $event"
      >
        <div class="relative">
          <TickBox
            :checked="row.isTicked"
            :disabled="!row.candidate.isValid"
            :label="t('adoptOne', { name: row.name })"
            class="absolute top-4.5 left-3"
            @change="row.isTicked = !row.isTicked"
          />
          <ListRow
            :to="{ query: { path: route.query.path, open: row.id } }"
            :open="row.id === open?.id"
            replace
            class="grid h-13 grid-cols-[1fr_auto] content-center items-center gap-x-2 border-b pl-9"
          >
            <span class="truncate font-medium">{{ row.name }}</span>
            <span class="flex gap-2"><FindingCounts :counts="row.counts" /></span>
            <span
              class="col-span-2 truncate text-xs"
              :class="['new', 'known'].includes(outcome(row)) ? 'text-muted' : 'text-warning'"
            >
              {{ t(`outcome.${outcome(row)}`) }}
              <template v-if="row.name !== row.candidate.writtenName"
                >· {{ t('was', { name: row.candidate.writtenName }) }}</template
              >
            </span>
          </ListRow>
        </div>
      </SelectableList>
    </template>
    <CandidatePane
      v-if="open"
      :name="open.name"
      :choice="open"
      :choices
      @update:name="Object.assign(open, { name: $event, isTicked: true })"
    />
  </SplitPanes>
  <ErrorNotice :error="adopting.error" class="m-2" />
  <footer class="flex shrink-0 items-center gap-3 border-t bg-panel px-4 py-2">
    <button v-if="unsettled" class="link mr-auto" @click="wanted = unsettled.id">
      {{ t('settleName', { name: unsettled.name }) }}
    </button>
    <p v-else class="mr-auto text-muted">{{ summary }}</p>
    <CheckboxField v-model="publish" :label="t('publishNow')" class="shrink-0" />
    <AppButton @click="router.push('/computer')">{{ t('cancel') }}</AppButton>
    <AppButton
      variant="primary"
      :disabled="ticked.length === 0 || unsettled !== undefined"
      :busy="adopting.busy"
      @click="adopting.run()"
    >
      {{ t('adoptCount', { count: ticked.length }) }}
    </AppButton>
  </footer>
  <FollowOffersDialog
    v-if="offering"
    :offers="offering.offers"
    @close="router.replace(offering.next)"
  />
</template>
