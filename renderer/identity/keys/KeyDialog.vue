<!-- Edits a key, or without one makes a key and hands it over. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import PushLimitFields from '#renderer/platform/settings/PushLimitFields.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import { formatDate } from '#renderer/ui/format.ts';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { PublishKey } from '#shared/identity/keys/routes.ts';
import { DAY_MS } from '#shared/platform/limits.ts';
import { api } from '../api.ts';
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
const kept = useKeptFields(`key:${existing?.id ?? ''}`, fields, ['expiresAt']);
const secret = ref('');

const save = useAction(async () => {
  const body = { ...fields, ...limits.value };
  if (existing) {
    await api.keys.update({ id: existing.id, body });
    emit('close');
  } else {
    secret.value = (await api.keys.create({ body })).key;
    kept.discard();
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
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="t('name')"
      :hint="t('nameHint')"
      data-focus
      required
      maxlength="100"
      :placeholder="t('nameExample')"
    />
    <TextField
      v-model="fields.description"
      name="description"
      :label="t('description')"
      maxlength="1000"
    />
    <SelectField v-model="fields.expiresAt" name="expiresAt" :label="t('expiry')">
      <option v-for="{ at, label } in expiries" :key="label" :value="at">{{ label }}</option>
    </SelectField>
    <details :open="Boolean(existing?.submissionsPerHour ?? existing?.maxPendingItems)">
      <summary class="text-muted">{{ t('limits') }}</summary>
      <PushLimitFields v-model="limits" class="mt-2" />
      <p class="mt-1 text-xs text-muted">{{ t('limitsHint') }}</p>
    </details>
    <ErrorNotice :error="save.error" />
  </AppDialog>
</template>
