<!-- Edits a key, or without one makes a key and hands it over. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { formatDate } from '#renderer/ui/format.ts';
import FormField from '#renderer/ui/FormField.vue';
import type { PublishKey } from '#shared/keys/routes.ts';
import { DAY_MS } from '#shared/limits.ts';
import PushLimitFields from '../settings/PushLimitFields.vue';
import KeyHandover from './KeyHandover.vue';
import { t } from './words.ts';

const { existing } = defineProps<{ existing?: PublishKey }>();
const emit = defineEmits<{ close: [] }>();

const inDays = (days: number) => Date.now() + days * DAY_MS;
const inAYear = inDays(365);
const expiries = [
  ...(existing?.expiresAt
    ? [{ at: existing.expiresAt, label: formatDate(existing.expiresAt) }]
    : []),
  ...[30, 90].map((count) => ({ at: inDays(count), label: t('inDays', { count }) })),
  { at: inAYear, label: t('inYear') },
  { at: null, label: t('never') },
];

const fields = reactive({
  name: existing?.name ?? '',
  description: existing?.description ?? '',
  expiresAt: existing ? existing.expiresAt : inAYear,
});
const limits = ref({
  submissionsPerHour: existing?.submissionsPerHour ?? null,
  maxPendingItems: existing?.maxPendingItems ?? null,
});
const secret = ref('');

const save = useAction(async () => {
  const body = { ...fields, ...limits.value };
  if (existing) {
    await api.keys.update({ id: existing.id, body });
    emit('close');
  } else {
    secret.value = (await api.keys.create({ body })).key;
  }
});
</script>

<template>
  <AppDialog v-if="secret" :title="t('created', { name: fields.name })" wide @close="emit('close')">
    <KeyHandover :secret />
  </AppDialog>
  <AppDialog
    v-else
    :title="existing ? t('editTitle', { name: existing.name }) : t('new')"
    :confirm="t(existing ? 'save' : 'create')"
    :busy="save.busy"
    @submit="save.run()"
    @close="emit('close')"
  >
    <FormField :label="t('name')" :hint="t('nameHint')">
      <input
        v-model.trim="fields.name"
        data-focus
        required
        maxlength="100"
        :placeholder="t('nameExample')"
        class="control"
      />
    </FormField>
    <FormField :label="t('description')"
      ><input v-model="fields.description" maxlength="1000" class="control"
    /></FormField>
    <FormField :label="t('expiry')">
      <select v-model="fields.expiresAt" class="control">
        <option v-for="{ at, label } in expiries" :key="label" :value="at">{{ label }}</option>
      </select>
    </FormField>
    <details :open="Boolean(existing?.submissionsPerHour ?? existing?.maxPendingItems)">
      <summary class="text-muted">{{ t('limits') }}</summary>
      <PushLimitFields v-model="limits" class="mt-2" />
      <p class="mt-1 text-xs text-muted">{{ t('limitsHint') }}</p>
    </details>
    <ErrorNotice :error="save.error" />
  </AppDialog>
</template>
