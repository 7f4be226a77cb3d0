<script setup lang="ts">
import { reactive, shallowRef } from 'vue';
import { useAction } from '#renderer/app/action.ts';
import { api } from '#renderer/app/api.ts';
import ErrorNotice from '#renderer/app/ErrorNotice.vue';
import AppDialog from '#renderer/ui/AppDialog.vue';
import FormField from '#renderer/ui/FormField.vue';
import type { Account, OneTimeLink } from '#shared/accounts/schemas.ts';
import LinkHandover from './LinkHandover.vue';
import RoleField from './RoleField.vue';
import { t } from './words.ts';

const fields = reactive<Pick<Account, 'name' | 'role'>>({ name: '', role: 'user' });
const link = shallowRef<OneTimeLink>();
const invite = useAction(async () => {
  link.value = await api.accounts.invite({ body: { ...fields, name: fields.name || undefined } });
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
    <FormField :label="t('name')" :hint="t('inviteNameHint')">
      <input v-model.trim="fields.name" data-focus maxlength="100" class="control" />
    </FormField>
    <RoleField v-model="fields.role" />
    <ErrorNotice :error="invite.error" />
  </AppDialog>
</template>
