<script setup lang="ts">
import { computed, nextTick, reactive } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import NumberField from '#renderer/ui/NumberField.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { Sharing } from '#shared/identity/sharing/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { sharing } = defineProps<{ sharing: Sharing }>();

const TEXT_FIELDS = {
  certificateFile: '/etc/ssl/skills.pem',
  keyFile: '/etc/ssl/skills.key',
  publicUrl: 'https://skills.example.com',
  trustedProxies: '127.0.0.1',
};

const typedOf = (from: Sharing) => ({
  interface: from.interface,
  port: from.port,
  hostName: from.hostName,
  certificateFile: from.certificateFile,
  keyFile: from.keyFile,
  publicUrl: from.publicUrl,
  trustedProxies: from.trustedProxies.join(', '),
  plainHttp: from.plainHttp,
});
const typed = reactive(typedOf(sharing));
const kept = useKeptFields('sharing', typed);
const isChanged = computed(() => JSON.stringify(typed) !== JSON.stringify(typedOf(sharing)));
const wasAdvanced = Boolean(sharing.certificateFile || sharing.publicUrl || sharing.plainHttp);

const save = useAction(async () => {
  const trustedProxies = typed.trustedProxies.split(/[\s,，]+/).filter(Boolean);
  const saved = await api.sharing.update({
    body: { ...typed, trustedProxies },
  });
  Object.assign(typed, typedOf(saved));
  toast(t('saved'));
  await nextTick(kept.discard);
});
</script>

<template>
  <AppForm class="section" @submit="save.run()">
    <h2>{{ t('address') }}</h2>
    <div class="grid grid-cols-[2fr_1fr] gap-3">
      <SelectField v-model="typed.interface" name="interface" :label="t('interface')">
        <option value="">{{ t('allInterfaces') }}</option>
        <option
          v-if="typed.interface && !sharing.interfaces.some(({ name }) => name === typed.interface)"
        >
          {{ typed.interface }}
        </option>
        <option
          v-for="{ name, address, isLoopback } in sharing.interfaces"
          :key="name"
          :value="name"
        >
          {{ name }} · {{ isLoopback ? t('loopback') : address }}
        </option>
      </SelectField>
      <NumberField
        v-model="typed.port"
        name="port"
        :label="t('port')"
        min="0"
        max="65535"
        :placeholder="String(sharing.listeningPort ?? t('automatic'))"
      />
    </div>
    <TextField
      v-model.trim="typed.hostName"
      name="hostName"
      :label="t('hostName')"
      :hint="t('hostNameHint')"
      :placeholder="t('automatic')"
    />
    <details :open="wasAdvanced">
      <summary class="text-muted">{{ t('advanced') }}</summary>
      <div class="mt-3 grid grid-cols-2 gap-3">
        <TextField
          v-for="(example, name) in TEXT_FIELDS"
          :key="name"
          v-model.trim="typed[name]"
          :name
          :label="t(name)"
          :hint="t(`${name}Hint`)"
          :placeholder="example"
        />
      </div>
      <CheckboxField
        v-model="typed.plainHttp"
        :label="t('plainHttp')"
        :hint="t('plainHttpHint')"
        class="mt-3"
      />
    </details>
    <ErrorNotice :error="save.error" />
    <AppButton
      type="submit"
      variant="primary"
      class="self-start"
      :disabled="!isChanged"
      :busy="save.busy"
      >{{ t('save') }}</AppButton
    >
  </AppForm>
</template>
