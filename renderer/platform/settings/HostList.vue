<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { computed, reactive, ref } from 'vue';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import TextAreaField from '#renderer/ui/TextAreaField.vue';
import { toast } from '#renderer/ui/toast.ts';
import { trustedHostSchema } from '#shared/platform/settings/fields.ts';
import { memberHostSchema } from '#shared/platform/settings/routes.ts';
import { useAction } from '../action.ts';
import { api } from '../api.ts';
import ErrorNotice from '../ErrorNotice.vue';
import { useKeptFields } from '../kept-text.ts';
import { useRefresh } from '../live.ts';
import { t } from './words.ts';

const { setting } = defineProps<{ setting: keyof typeof SCHEMAS }>();

const SCHEMAS = { trustedHosts: trustedHostSchema, memberHosts: memberHostSchema };

const refresh = useRefresh();
const { data: saved, error } = useQuery({ key: ['settings'], query: () => api.settings.get({}) });
const typed = ref<string>();
useKeptFields(setting, reactive({ typed }));
const text = computed({
  get: () => typed.value ?? saved.value?.[setting].join('\n') ?? '',
  set: (value) => (typed.value = value),
});
const hosts = computed(() => [...new Set(text.value.toLowerCase().match(/[^\s,;，、]+/g))]);
const wrong = computed(() => hosts.value.find((host) => !SCHEMAS[setting].safeParse(host).success));

const save = useAction(async () => {
  await api.settings.update({ body: { [setting]: hosts.value } });
  await refresh(['settings']);
  typed.value = undefined;
  toast(t(`${setting}.saved`));
});
</script>

<template>
  <AppForm class="section" @submit="save.run()">
    <h2>{{ t(`${setting}.title`) }}</h2>
    <p class="text-muted">{{ t(`${setting}.text`) }}</p>
    <TextAreaField
      v-model="text"
      :name="setting"
      :label="t(`${setting}.field`)"
      :hint="t(`${setting}.hint`)"
      rows="4"
      spellcheck="false"
      :disabled="!saved"
      :error="wrong && t(`${setting}.wrong`, { host: wrong })"
      control-class="font-mono text-xs"
    />
    <ErrorNotice :error="save.error ?? error" />
    <AppButton
      type="submit"
      variant="primary"
      class="self-start"
      :disabled="typed === undefined || wrong !== undefined"
      :busy="save.busy"
    >
      {{ t('save') }}
    </AppButton>
  </AppForm>
</template>
