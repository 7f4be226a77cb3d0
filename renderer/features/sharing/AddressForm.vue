<script setup lang="ts">
import { computed, reactive } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppButton from '#renderer/ui/AppButton.vue';
import FormField from '#renderer/ui/FormField.vue';
import { toast } from '#renderer/ui/toast.ts';
import type { Sharing } from '#shared/sharing/routes.ts';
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
  port: from.port ?? ('' as const),
  hostName: from.hostName,
  certificateFile: from.certificateFile,
  keyFile: from.keyFile,
  publicUrl: from.publicUrl,
  trustedProxies: from.trustedProxies.join(', '),
  plainHttp: from.plainHttp,
});
const typed = reactive(typedOf(sharing));
const isChanged = computed(() => JSON.stringify(typed) !== JSON.stringify(typedOf(sharing)));
const wasAdvanced = Boolean(sharing.certificateFile || sharing.publicUrl || sharing.plainHttp);

const save = useAction(async () => {
  const trustedProxies = typed.trustedProxies.split(/[\s,，]+/).filter(Boolean);
  const saved = await api.sharing.update({
    body: { ...typed, port: typed.port === '' ? null : typed.port, trustedProxies },
  });
  Object.assign(typed, typedOf(saved));
  toast(t('saved'));
});
</script>

<template>
  <form class="section" @submit.prevent="save.run()">
    <h2>{{ t('address') }}</h2>
    <div class="grid grid-cols-[2fr_1fr] gap-3">
      <FormField :label="t('interface')">
        <select v-model="typed.interface" class="control">
          <option value="">{{ t('allInterfaces') }}</option>
          <option
            v-if="
              typed.interface && !sharing.interfaces.some(({ name }) => name === typed.interface)
            "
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
        </select>
      </FormField>
      <FormField :label="t('port')">
        <input
          v-model.number="typed.port"
          type="number"
          min="0"
          max="65535"
          :placeholder="String(sharing.listeningPort ?? t('automatic'))"
          class="control"
        />
      </FormField>
    </div>
    <FormField :label="t('hostName')" :hint="t('hostNameHint')">
      <input v-model.trim="typed.hostName" :placeholder="t('automatic')" class="control" />
    </FormField>
    <details :open="wasAdvanced">
      <summary class="text-muted">{{ t('advanced') }}</summary>
      <div class="mt-3 grid grid-cols-2 gap-3">
        <FormField
          v-for="(example, name) in TEXT_FIELDS"
          :key="name"
          :label="t(name)"
          :hint="t(`${name}Hint`)"
        >
          <input v-model.trim="typed[name]" :placeholder="example" class="control" />
        </FormField>
      </div>
      <label class="mt-3 flex items-center gap-2">
        <input v-model="typed.plainHttp" type="checkbox" />
        {{ t('plainHttp') }}
      </label>
      <p class="mt-1 text-xs text-muted">{{ t('plainHttpHint') }}</p>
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
  </form>
</template>
