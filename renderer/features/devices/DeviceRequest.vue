<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import { useViewer } from '#renderer/app/viewer.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import FormField from '#renderer/ui/FormField.vue';
import type { DeviceRequest } from '#shared/devices/routes.ts';
import { useAccounts } from '../accounts/all-accounts.ts';
import { t } from './words.ts';

const { code, request } = defineProps<{ code: string; request: DeviceRequest }>();
const emit = defineEmits<{ done: [outcome: string] }>();

const viewer = useViewer();
const accounts = useAccounts(viewer.isAdmin);
const holders = computed(() =>
  accounts.value?.filter(
    ({ status, isDefault }) => status === 'active' && (viewer.isOwner || !isDefault),
  ),
);

// The owner's own machine asks from this computer. Any other is more likely someone else's.
const isMine = !viewer.isOwner || request.address === '127.0.0.1';
/** Empty for a person without an account. */
const accountId = ref(isMine ? (viewer.account?.id ?? '') : '');
const person = ref(request.person);

const approve = useAction(async () => {
  const body = accountId.value ? { accountId: accountId.value } : { person: person.value };
  emit('done', t('approved', { name: (await api.devices.approve({ code, body })).keyName }));
});
const deny = useAction(async () => {
  await api.devices.deny({ code });
  emit('done', t('denied'));
});
</script>

<template>
  <form class="flex flex-col gap-3" @submit.prevent="approve.run()">
    <dl
      class="grid grid-cols-[auto_1fr] gap-x-4 gap-y-1 rounded-lg border p-3 wrap-anywhere [&_dt]:text-muted"
    >
      <dt>{{ t('machine') }}</dt>
      <dd class="font-medium">
        {{ [request.machine, request.person].filter(Boolean).join(' · ') }}
      </dd>
      <dt>{{ t('address') }}</dt>
      <dd>{{ request.address }}</dd>
    </dl>
    <AppNotice tone="warning">{{ t(viewer.isAdmin ? 'warnAdmin' : 'warnMember') }}</AppNotice>
    <FormField v-if="viewer.isAdmin" :label="t('holder')" :hint="t('holderHint')">
      <select v-model="accountId" class="control">
        <option v-for="{ id, name } in holders" :key="id" :value="id">{{ name }}</option>
        <option value="">{{ t('noAccount') }}</option>
      </select>
    </FormField>
    <FormField v-if="!accountId" :label="t('person')"
      ><input v-model.trim="person" required maxlength="100" class="control"
    /></FormField>
    <ErrorNotice :error="approve.error ?? deny.error" />
    <div class="flex justify-end gap-2">
      <AppButton :busy="deny.busy" @click="deny.run()">{{ t('deny') }}</AppButton>
      <AppButton type="submit" variant="primary" :busy="approve.busy">{{ t('approve') }}</AppButton>
    </div>
  </form>
</template>
