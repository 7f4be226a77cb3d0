<script setup lang="ts">
import { computed, reactive, ref, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import LoadingBar from '#renderer/ui/LoadingBar.vue';
import { toast } from '#renderer/ui/toast.ts';
import { addUp } from '#shared/registry/findings/risk.ts';
import type { BulkOutcome, Planned } from '#shared/registry/submissions/bulk-routes.ts';
import { api } from '../../api.ts';
import { describeRisk } from '../../findings/describe.ts';
import { sendUnsent } from '../thread/unsent.ts';
import { t as reviewWords } from '../words.ts';
import { useWords } from './kind-words.ts';
import PlannedList from './PlannedList.vue';
import RefusedList from './RefusedList.vue';
import SelectionCard from './SelectionCard.vue';

const { ids } = defineProps<{ ids: string[] }>();
const emit = defineEmits<{ close: []; done: [ids: string[]] }>();

// The plan is read once, since each approval is bound to the version that it showed.
const planned = shallowRef<Planned[]>();
const t = useWords(() =>
  planned.value?.some(({ kind }) => kind === 'plugin') ? 'plugin' : 'skill',
);
const leftOut = reactive(new Set<string>());
const hasDanger = ({ hold, risk }: Planned) => !hold && (risk?.counts.danger ?? 0) > 0;
const hasUnread = ({ hold, risk }: Planned) =>
  !hold && Boolean(risk && risk.unread + risk.unreadCode > 0);
const startsSomething = ({ hold, risk }: Planned) => !hold && Boolean(risk?.startedParts);
const plan = useAction(async () => {
  planned.value = (await api.bulkReview.plan({ body: { ids } })).items;
  for (const one of planned.value) {
    if (hasDanger(one) || hasUnread(one) || startsSomething(one)) leftOut.add(one.id);
  }
});
void plan.run();

const chosen = computed(
  () => planned.value?.filter(({ id, hold }) => !hold && !leftOut.has(id)) ?? [],
);
const summary = computed(() => {
  const risks = chosen.value.flatMap(({ risk }) => risk ?? []);
  const updated = risks.filter(({ target }) => target).length;
  return t('summary', {
    created: risks.length - updated,
    updated,
    risk: describeRisk(addUp(risks)),
  });
});
const notices = computed(() => ({
  dangers: planned.value?.filter(hasDanger).length ?? 0,
  unread: planned.value?.filter(hasUnread).length ?? 0,
  starts: planned.value?.filter(startsSomething).length ?? 0,
  held: planned.value?.filter(({ hold }) => hold).length ?? 0,
}));

const publish = ref(true);
const outcome = shallowRef<BulkOutcome>();
const approve = useAction(async () => {
  const items = chosen.value.map(({ id, risk }) => ({
    id,
    target: risk?.target ? { id: risk.target.id, version: risk.target.version } : null,
  }));
  await sendUnsent(items.map(({ id }) => id));
  outcome.value = await api.bulkReview.approve({ body: { items, publish: publish.value } });
  if (outcome.value.refused.length > 0) return;
  toast(t('approved', { count: items.length }));
  close();
});

const close = () => (outcome.value ? emit('done', outcome.value.done) : emit('close'));
</script>

<template>
  <AppDialog
    :title="planned ? t('approveTitle', { count: chosen.length }) : t('planning')"
    :confirm="outcome ? undefined : t('confirmApprove', { count: chosen.length })"
    destructive
    wide
    :busy="approve.busy"
    :disabled="chosen.length === 0"
    @submit="approve.run()"
    @close="close"
  >
    <LoadingBar v-if="(!planned && !plan.error) || approve.busy" />
    <RefusedList v-if="outcome" :outcome />
    <template v-else-if="planned">
      <p v-if="chosen.length > 0" class="font-medium">{{ summary }}</p>
      <template v-for="(count, name) in notices" :key="name">
        <AppNotice v-if="count > 0" tone="warning">{{ t(name, { count }) }}</AppNotice>
      </template>
      <PlannedList :planned :left-out @toggle="leftOut.delete($event) || leftOut.add($event)" />
      <SelectionCard :items="chosen" />
      <CheckboxField v-model="publish" :label="reviewWords('publishNow')" />
    </template>
    <ErrorNotice :error="approve.error ?? plan.error" />
  </AppDialog>
</template>
