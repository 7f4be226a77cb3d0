<script setup lang="ts">
import { computed, reactive } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { transportOf } from '#shared/registry/sources/address.ts';
import type { Source, SourceChanges } from '#shared/registry/sources/schemas.ts';
import { api } from '../api.ts';
import { liftSecrets } from './choose/secrets.ts';
import { fieldOfCode, placeError } from './field-errors.ts';
import { useOutcomeToast } from './outcome.ts';
import { t } from './words.ts';

const { source } = defineProps<{ source: Source }>();
const emit = defineEmits<{ close: [] }>();

const INTERVALS = [1, 24, 168, 0] as const;

const { name, url, intervalHours } = source;
const opened = { name, url, ref: source.ref ?? '', intervalHours };
const fields = reactive({ ...opened, token: '', removesToken: false });
liftSecrets(fields);
useKeptFields(`source ${source.id}`, fields, ['token']);

/** Only what was edited is sent, so that another admin's change to the rest stays. */
function changes(): SourceChanges {
  const edited = <Key extends keyof typeof opened>(key: Key) =>
    fields[key] === opened[key] ? undefined : fields[key];
  return {
    name: edited('name'),
    url: edited('url'),
    ref: edited('ref'),
    intervalHours: edited('intervalHours'),
    token: fields.token || (fields.removesToken ? '' : undefined),
  };
}

const tellOutcome = useOutcomeToast();
const saving = useAction(async () => {
  const saved = await api.sources.update({ id: source.id, body: changes() });
  if (saved.arrived.length > 0) tellOutcome(saved, 'nothingNew');
  emit('close');
});
const errors = computed(() => placeError(saving.error));
const focusIf = (field: string) =>
  (fieldOfCode(source.error?.code) ?? 'name') === field || undefined;
</script>

<template>
  <AppDialog
    :title="t('settingsTitle', { name })"
    :confirm="t('save')"
    :busy="saving.busy"
    @submit="saving.run()"
    @close="emit('close')"
  >
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="t('name')"
      required
      maxlength="100"
      :data-focus="focusIf('name')"
    />
    <TextField
      v-model.trim="fields.url"
      name="url"
      :label="t('address')"
      :hint="t('addressMoved')"
      :error="errors.url"
      required
      spellcheck="false"
      :data-focus="focusIf('url')"
    />
    <TextField
      v-if="source.type === 'git'"
      v-model.trim="fields.ref"
      name="ref"
      :label="t('ref')"
      :placeholder="t('defaultBranch')"
      :hint="t('refHint')"
      :error="errors.ref"
      spellcheck="false"
      :data-focus="focusIf('ref')"
    />
    <TextField
      v-if="source.token || errors.token || fields.token || transportOf(fields.url) === 'http'"
      v-model.trim="fields.token"
      name="token"
      type="password"
      autocomplete="off"
      :label="t('token')"
      :hint="t(source.token ? 'tokenKept' : 'tokenHint')"
      :error="errors.token"
      :data-focus="focusIf('token')"
    />
    <CheckboxField v-if="source.token" v-model="fields.removesToken" :label="t('removeToken')" />
    <SelectField v-model="fields.intervalHours" name="intervalHours" :label="t('interval')">
      <option v-for="hours in INTERVALS" :key="hours" :value="hours">
        {{ t(`every.${hours}`) }}
      </option>
      <option v-if="!INTERVALS.some((hours) => hours === intervalHours)" :value="intervalHours">
        {{ t('everyHours', { count: intervalHours }) }}
      </option>
    </SelectField>
    <ErrorNotice :error="errors.general" />
  </AppDialog>
</template>
