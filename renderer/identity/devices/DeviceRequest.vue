<script setup lang="ts">
import { computed, ref } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { personName } from '#renderer/platform/person-name.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import AppForm from '#renderer/ui/AppForm.vue';
import AppNotice from '#renderer/ui/AppNotice.vue';
import SelectField from '#renderer/ui/SelectField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { DeviceRequest } from '#shared/identity/devices/routes.ts';
import { useAccounts } from '../accounts/all-accounts.ts';
import { api } from '../api.ts';
import { useViewer } from '../viewer.ts';
import { t } from './words.ts';

const { code, request } = defineProps<{ code: string; request: DeviceRequest }>();
const emit = defineEmits<{ done: [outcome: string] }>();

const NO_ACCOUNT = 'none';

const viewer = useViewer();
const accounts = useAccounts(viewer.isAdmin);
const holders = computed(() =>
  accounts.value?.filter(
    ({ status, isDefault }) => status === 'active' && (viewer.isOwner || !isDefault),
  ),
);

/** An admin also confirms other people's codes, so with nothing to go by they must choose. */
function likelyHolder(): string | undefined {
  const isMine = !viewer.isAdmin || (viewer.isOwner && request.address === '127.0.0.1');
  if (isMine) return viewer.account?.id;
  if (holders.value?.every(({ isDefault }) => isDefault)) return NO_ACCOUNT;
  return holders.value?.find(({ name }) => name.toLowerCase() === request.person.toLowerCase())?.id;
}
const chosenId = ref<string>();
const accountId = computed({
  get: () => chosenId.value ?? likelyHolder(),
  set: (id) => (chosenId.value = id),
});
const person = ref(request.person);

const approve = useAction(async () => {
  const body =
    accountId.value === NO_ACCOUNT ? { person: person.value } : { accountId: accountId.value };
  emit('done', t('approved', { name: (await api.devices.approve({ code, body })).keyName }));
});
const deny = useAction(async () => {
  await api.devices.deny({ code });
  emit('done', t('denied'));
});
</script>

<template>
  <AppForm class="flex flex-col gap-3" @submit="approve.run()">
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
    <SelectField
      v-if="viewer.isAdmin"
      v-model="accountId"
      name="accountId"
      :label="t('holder')"
      :hint="t('holderHint')"
      required
    >
      <option v-for="{ id, name } in holders" :key="id" :value="id">
        {{ personName({ name }) }}
      </option>
      <option :value="NO_ACCOUNT">{{ t('noAccount') }}</option>
    </SelectField>
    <TextField
      v-if="accountId === NO_ACCOUNT"
      v-model.trim="person"
      name="person"
      :label="t('person')"
      required
      maxlength="100"
    />
    <ErrorNotice :error="approve.error ?? deny.error" />
    <div class="flex justify-end gap-2">
      <AppButton :busy="deny.busy" @click="deny.run()">{{ t('deny') }}</AppButton>
      <AppButton type="submit" variant="primary" :busy="approve.busy">{{ t('approve') }}</AppButton>
    </div>
  </AppForm>
</template>
