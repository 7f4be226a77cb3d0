<!-- Edits a webhook, or without one adds a webhook. -->
<script setup lang="ts">
import { reactive, ref, watch } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import { language } from '#renderer/app/appearance.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import CopyBlock from '#renderer/ui/CopyBlock.vue';
import FormField from '#renderer/ui/FormField.vue';
import {
  formatFor,
  WEBHOOK_EVENTS,
  WEBHOOK_FORMATS,
  type Webhook,
} from '#shared/webhooks/routes.ts';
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

const generated = ref<string>();
const save = useAction(async () => {
  const saved = await (existing
    ? api.webhooks.update({ id: existing.id, body: fields })
    : api.webhooks.create({ body: fields }));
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
    <FormField :label="t('name')"
      ><input v-model.trim="fields.name" data-focus required maxlength="100" class="control"
    /></FormField>
    <FormField :label="t('url')"
      ><input v-model.trim="fields.url" type="url" required class="control"
    /></FormField>
    <div class="grid grid-cols-2 gap-3">
      <FormField :label="t('format')">
        <select v-model="fields.format" class="control">
          <option v-for="name in WEBHOOK_FORMATS" :key="name" :value="name">
            {{ t(`format.${name}`) }}
          </option>
        </select>
      </FormField>
      <FormField v-if="fields.format !== 'json'" :label="t('language')">
        <select v-model="fields.language" class="control">
          <option value="en">English</option>
          <option value="zh">简体中文</option>
        </select>
      </FormField>
    </div>
    <FormField
      v-if="fields.format !== 'slack' || fields.secret"
      :label="t('secret')"
      :hint="t(fields.format === 'json' ? 'secretHint' : 'botSecretHint')"
    >
      <input v-model.trim="fields.secret" autocomplete="off" class="control" />
    </FormField>
    <fieldset class="flex flex-col gap-1">
      <legend class="mb-1 font-medium">{{ t('events') }}</legend>
      <label v-for="name in WEBHOOK_EVENTS" :key="name" class="flex items-center gap-2">
        <input v-model="fields.events" type="checkbox" :value="name" />{{ t(`event.${name}`) }}
      </label>
    </fieldset>
    <ErrorNotice :error="save.error" />
  </AppDialog>
</template>
