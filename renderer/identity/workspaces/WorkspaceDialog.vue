<!-- Names a workspace and chooses its members. Without `existing`, it makes one. -->
<script setup lang="ts">
import { reactive, ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import { personName } from '#renderer/platform/person-name.ts';
import CheckboxField from '#renderer/ui/CheckboxField.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { Workspace } from '#shared/identity/workspaces/routes.ts';
import { useAccounts } from '../accounts/all-accounts.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { existing } = defineProps<{ existing?: Workspace }>();

const accounts = useAccounts();
const before = existing?.members.map(({ id }) => id) ?? [];
const [name, memberIds] = [ref(existing?.name ?? ''), ref([...before])];

useKeptFields(`workspace:${existing?.id ?? ''}`, reactive({ name }));

/** Kept, so that trying again after a failure does not make a second one. */
let id = existing?.id;
async function save() {
  const body = { name: name.value };
  ({ id } = await (id ? api.workspaces.rename({ id, body }) : api.workspaces.create({ body })));
  for (const accountId of memberIds.value) {
    if (!before.includes(accountId)) await api.workspaces.addMember({ id, accountId });
  }
  for (const accountId of before) {
    if (!memberIds.value.includes(accountId)) await api.workspaces.removeMember({ id, accountId });
  }
}
</script>

<template>
  <ConfirmDialog
    :title="existing ? t('editTitle', { name: existing.name }) : t('new')"
    :confirm="t('save')"
    :action="save"
  >
    <TextField
      v-model.trim="name"
      name="name"
      :label="t('name')"
      data-focus
      required
      maxlength="100"
    />
    <fieldset class="flex max-h-64 flex-col gap-1.5 overflow-y-auto">
      <legend class="mb-1 font-medium">{{ t('members') }}</legend>
      <CheckboxField
        v-for="account in accounts"
        :key="account.id"
        v-model="memberIds"
        :value="account.id"
        :label="personName(account)"
      />
    </fieldset>
  </ConfirmDialog>
</template>
