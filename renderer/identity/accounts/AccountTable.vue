<script setup lang="ts">
import { computed, reactive, shallowRef } from 'vue';
import { useQuickAction } from '#renderer/platform/action.ts';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { usePagedList } from '#renderer/platform/paged-list.ts';
import AppDialog from '#renderer/ui/AppDialog.vue';
import TextField from '#renderer/ui/TextField.vue';
import VirtualTable from '#renderer/ui/VirtualTable.vue';
import type { Account, AccountChanges, OneTimeLink } from '#shared/identity/accounts/schemas.ts';
import { api } from '../api.ts';
import { useViewer } from '../viewer.ts';
import AccountCells from './AccountCells.vue';
import DeleteAccountDialog from './DeleteAccountDialog.vue';
import EndAccessDialog from './EndAccessDialog.vue';
import LinkHandover from './LinkHandover.vue';
import RoleField from './RoleField.vue';
import TokenList from './TokenList.vue';
import { t } from './words.ts';

const viewer = useViewer();
const list = usePagedList(
  () => ['accounts', 'list'],
  (query) => api.accounts.list({ query }),
);
const columns = computed(() => [
  { title: t('name'), width: '2fr' },
  { title: t('role'), width: '1fr' },
  { title: t('status'), width: '1.4fr' },
  { title: t('joined'), width: '1fr' },
  { title: t('actions'), width: '1.75rem', hideTitle: true },
]);

const dialog = shallowRef<{ action: string; account: Account; link?: OneTimeLink }>();
const fields = reactive<Pick<Account, 'name' | 'role'>>({ name: '', role: 'user' });
const choose = useQuickAction(async (account: Account, action: string) => {
  Object.assign(fields, { name: account.name, role: account.role });
  const link =
    action === 'reset' ? await api.accounts.createResetLink({ id: account.id }) : undefined;
  dialog.value = { action, account, link };
});
const change = (body: AccountChanges) =>
  api.accounts.update({ id: dialog.value?.account.id ?? '', body });
const revokeIssued = (keep: string[]) =>
  api.accounts.revokeIssued({ id: dialog.value?.account.id ?? '', body: { keep } });
const close = () => (dialog.value = undefined);

/** Demoting ends what the admin made for others, so it is confirmed with that list. */
function save(account: Account) {
  if (account.role === fields.role || fields.role === 'admin') return change(fields);
  dialog.value = { action: 'demote', account };
  return undefined;
}
</script>

<template>
  <ErrorNotice :error="list.error" class="m-3" />
  <VirtualTable v-slot="{ row }" :source="list" :label="t('people')" :row-height="42" :columns>
    <AccountCells :row @choose="choose.run(row, $event)" />
  </VirtualTable>

  <LinkHandover
    v-if="dialog?.link"
    :title="t('resetReady', { name: dialog.account.name })"
    :link="dialog.link"
    @close="close"
  >
    <p class="text-muted">{{ t('resetEnds') }}</p>
  </LinkHandover>
  <AppDialog
    v-else-if="dialog?.action === 'tokens'"
    :title="t('tokensOf', { name: dialog.account.name })"
    wide
    @close="close"
  >
    <TokenList :account-id="dialog.account.id" />
  </AppDialog>
  <ConfirmDialog
    v-else-if="dialog?.action === 'edit'"
    :title="t('editTitle', { name: dialog.account.name })"
    :confirm="t('save')"
    :kept="{ key: `account:${dialog.account.id}`, fields }"
    :action="save.bind(null, dialog.account)"
    @close="dialog?.action === 'edit' && close()"
  >
    <TextField
      v-model.trim="fields.name"
      name="name"
      :label="t('name')"
      :hint="t('renameHint')"
      data-focus
      required
      maxlength="100"
    />
    <RoleField v-if="dialog.account.id !== viewer.account?.id" v-model="fields.role" />
  </ConfirmDialog>
  <DeleteAccountDialog
    v-else-if="dialog?.action === 'delete'"
    :account="dialog.account"
    @close="close"
  />
  <EndAccessDialog
    v-else-if="dialog?.action === 'issued'"
    :account-id="dialog.account.id"
    :title="t('issuedTitle', { name: dialog.account.name })"
    :confirm="t('confirmRevoke')"
    needs-any
    :action="revokeIssued"
    @close="close"
  />
  <EndAccessDialog
    v-else-if="dialog?.action === 'demote'"
    :account-id="dialog.account.id"
    :title="t('demoteTitle', { name: dialog.account.name })"
    :confirm="t('confirmDemote')"
    :action="(keep) => change({ ...fields, keep })"
    @close="close"
  />
  <EndAccessDialog
    v-else-if="dialog"
    :account-id="dialog.account.id"
    :title="t('disableTitle', { name: dialog.account.name })"
    :confirm="t('confirmDisable')"
    :action="(keep) => change({ status: 'disabled', keep })"
    @close="close"
  >
    <p>{{ t('disableText') }}</p>
  </EndAccessDialog>
</template>
