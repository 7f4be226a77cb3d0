<script setup lang="ts">
import { CirclePause, CirclePlay, Pencil, Plus, Trash2 } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { computed, ref, shallowRef } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import MenuButton from '#renderer/ui/MenuButton.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Webhook } from '#shared/platform/webhooks/routes.ts';
import { useQuickAction } from '../action.ts';
import { api } from '../api.ts';
import ConfirmDialog from '../ConfirmDialog.vue';
import ErrorNotice from '../ErrorNotice.vue';
import JobList from '../jobs/JobList.vue';
import JobStatus from '../jobs/JobStatus.vue';
import { loadAll } from '../pages.ts';
import WebhookDialog from './WebhookDialog.vue';
import { t } from './words.ts';

const { data: webhooks, error } = useQuery({
  // The key is `jobs`, since each webhook shows its last delivery, and a change to a webhook is
  // announced with the jobs too.
  key: ['jobs', 'webhooks'],
  query: () => loadAll((query) => api.webhooks.list({ query })),
});
/** The webhook whose deliveries alone are shown, if any. */
const shownId = ref('');
const logFilter = computed(() => ({
  jobType: 'webhook.deliver' as const,
  scopeKey: shownId.value || undefined,
}));

const test = useQuickAction((id: string) =>
  api.webhooks.test({ id }).then(() => (shownId.value &&= id)),
);
const toggle = useQuickAction(({ id, enabled }: Webhook) =>
  api.webhooks.update({ id, body: { enabled: !enabled } }),
);
const [editing, removing] = [shallowRef<{ existing?: Webhook }>(), shallowRef<Webhook>()];
const remove = () =>
  api.webhooks.remove({ id: removing.value?.id ?? '' }).then(() => (shownId.value = ''));

const entriesFor = (webhook: Webhook) => [
  { label: t('edit'), icon: Pencil, run: () => (editing.value = { existing: webhook }) },
  {
    label: t(webhook.enabled ? 'disable' : 'enable'),
    icon: webhook.enabled ? CirclePause : CirclePlay,
    run: () => toggle.run(webhook),
  },
  { label: t('remove'), icon: Trash2, run: () => (removing.value = webhook), destructive: true },
];
</script>

<template>
  <section class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('title') }}</h2>
      <AppButton :icon="Plus" @click="editing = {}">{{ t('add') }}</AppButton>
    </div>
    <p class="text-muted">{{ t('text') }}</p>
    <ErrorNotice :error />
    <ul v-if="webhooks?.length" :aria-label="t('title')" class="rows">
      <li v-for="webhook in webhooks" :key="webhook.id">
        <div class="min-w-0 flex-1">
          <p class="truncate font-medium">{{ webhook.name }}</p>
          <p class="truncate text-xs text-muted">
            {{ t(`format.${webhook.format}`) }} · {{ webhook.url }}
          </p>
        </div>
        <StatusBadge v-if="!webhook.enabled" :icon="CirclePause">{{ t('disabled') }}</StatusBadge>
        <JobStatus v-else-if="webhook.lastDelivery" :job="webhook.lastDelivery" />
        <AppButton @click="test.run(webhook.id)">{{ t('test') }}</AppButton>
        <MenuButton
          :label="t('actionsFor', { name: webhook.name })"
          :entries="entriesFor(webhook)"
        />
      </li>
    </ul>
  </section>
  <section v-if="webhooks?.length" class="section">
    <div class="flex items-center justify-between">
      <h2>{{ t('deliveries') }}</h2>
      <SelectField
        v-if="webhooks.length > 1"
        v-model="shownId"
        :label="t('title')"
        label-is="hidden"
        class="max-w-56"
      >
        <option value="">{{ t('all') }}</option>
        <option v-for="{ id, name } in webhooks" :key="id" :value="id">{{ name }}</option>
      </SelectField>
    </div>
    <JobList :label="t('deliveries')" :filter="logFilter" />
  </section>

  <WebhookDialog v-if="editing" :existing="editing.existing" @close="editing = undefined" />
  <ConfirmDialog
    v-if="removing"
    :title="t('removeTitle', { name: removing.name })"
    :confirm="t('confirmRemove')"
    destructive
    :action="remove"
    @close="removing = undefined"
  >
    <p>{{ t('removeText') }}</p>
  </ConfirmDialog>
</template>
