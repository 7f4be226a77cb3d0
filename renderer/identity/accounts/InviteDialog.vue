<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import { useAction } from '#renderer/platform/action.ts';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { useKeptFields } from '#renderer/platform/kept-text.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import TextField from '#renderer/ui/TextField.vue';
import type { Account, OneTimeLink } from '#shared/identity/accounts/schemas.ts';
import { api } from '../api.ts';
import LinkHandover from './LinkHandover.vue';
import RoleField from './RoleField.vue';
import { t } from './words.ts';

const fields = reactive<Pick<Account, 'name' | 'role'>>({ name: '', role: 'user' });
const kept = useKeptFields('invite', fields);
const link = shallowRef<OneTimeLink>();
const invite = useAction(async () => {
  link.value = await api.accounts.invite({ body: { ...fields, name: fields.name || undefined } });
  kept.discard();
});
</script>

<template>
  <LinkHandover v-if="link" :title="t('inviteReady')" :link />
  <AppDialog
    v-else
    :title="t('inviteTitle')"
    :confirm="t('makeLink')"
    :busy="invite.busy"
    @submit="invite.run()"
  >
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="t('name')"
      :hint="t('inviteNameHint')"
      data-focus
      maxlength="100"
    />
    <RoleField v-model="fields.role" />
    <ErrorNotice :error="invite.error" />
  </AppDialog>
</template>
