<!-- Edits a webhook, or without one adds a webhook. -->
<script setup lang="ts">
import { reactive, ref, watch } from 'vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import {
  formatFor,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
  type Webhook,
} from '#shared/platform/webhooks/routes.ts';
import { useAction } from '../action.ts';
import { api } from '../api.ts';
import { language } from '../appearance.ts';
import ErrorNotice from '../ErrorNotice.vue';
import { useKeptFields } from '../kept-text.ts';
import { t } from './words.ts';

const { existing } = defineProps<{ existing?: Webhook }>();
const emit = defineEmits<{ close: [] }>();

const fields = reactive({
  name: existing?.name ?? '',
  url: existing?.url ?? '',
  secret: existing?.secret ?? '',
  format: existing?.format ?? 'json',
  events: [...(existing?.events ?? WEBHOOK_EVENTS)],
  language: existing?.language ?? language.value,
});
watch(
  () => formatFor(fields.url),
  (format) => (fields.format = format),
);

const kept = useKeptFields(`webhook:${existing?.id ?? ''}`, fields, ['url', 'secret']);

const generated = ref<string>();
const save = useAction(async () => {
  const saved = await (existing
    ? api.webhooks.update({ id: existing.id, body: fields })
    : api.webhooks.create({ body: fields }));
  kept.discard();
  generated.value = saved.generatedSecret;
  if (!generated.value) emit('close');
});
</script>

<template>
  <AppDialog
    v-if="generated"
    :title="t('secretTitle', { name: fields.name })"
    @close="emit('close')"
  >
    <p>{{ t('secretText') }}</p>
    <CopyBlock :label="t('secret')" :text="generated" />
  </AppDialog>
  <AppDialog
    v-else
    :title="existing ? t('editTitle', { name: existing.name }) : t('add')"
    :confirm="t('save')"
    :busy="save.busy"
    :disabled="fields.events.length === 0"
    @submit="save.run()"
    @close="emit('close')"
  >
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="t('name')"
      data-focus
      required
      maxlength="100"
    />
    <TextField v-model.trim="fields.url" name="url" :label="t('url')" type="url" required />
    <div class="grid grid-cols-2 gap-3">
      <SelectField v-model="fields.format" name="format" :label="t('format')">
        <option v-for="name in WEBHOOK_FORMATS" :key="name" :value="name">
          {{ t(`format.${name}`) }}
        </option>
      </SelectField>
      <SelectField
        v-if="fields.format !== 'json'"
        v-model="fields.language"
        name="language"
        :label="t('language')"
      >
        <option value="en">English</option>
        <option value="zh">简体中文</option>
      </SelectField>
    </div>
    <TextField
      v-if="fields.format !== 'slack' || fields.secret"
      v-model.trim="fields.secret"
      name="secret"
      :label="t('secret')"
      :hint="t(fields.format === 'json' ? 'secretHint' : 'botSecretHint')"
      autocomplete="off"
    />
    <fieldset class="flex flex-col gap-1">
      <legend class="mb-1 font-medium">{{ t('events') }}</legend>
      <CheckboxField
        v-for="name in WEBHOOK_EVENTS"
        :key="name"
        v-model="fields.events"
        :value="name"
        :label="t(`event.${name}`)"
      />
    </fieldset>
    <ErrorNotice :error="save.error" />
  </AppDialog>
</template>
