<!-- Confirms a change to an account, after listing what it made for others, which ends with that. -->
<script setup lang="ts">
import { useQuery } from '@pinia/colada';
import { ref } from 'vue';
import ConfirmDialog from '#renderer/platform/ConfirmDialog.vue';
import ErrorNotice from '#renderer/platform/ErrorNotice.vue';
import { api } from '../api.ts';
import CredentialChoice from './CredentialChoice.vue';
import { t } from './words.ts';

const { accountId } = defineProps<{
  accountId: string;
  title: string;
  confirm: string;
  /** It is given the ids of the credentials to keep. */
  action: (keep: string[]) => unknown;
  disabled?: boolean;
  /** For when ending them is all that the action does. */
  needsAny?: boolean;
}>();
defineEmits<{ close: [] }>();

const { data: issued, error } = useQuery({
  key: ['accounts', 'issued', accountId],
  query: () => api.accounts.issued({ id: accountId }),
  gcTime: 0,
});
const keep = ref<string[]>([]);
</script>

<template>
  <ConfirmDialog
    v-if="issued || error"
    :title
    :confirm
    destructive
    :disabled="disabled || !issued || (needsAny && issued.credentials.length === 0)"
    :action="() => action(keep)"
    @close="$emit('close')"
  >
    <slot />
    <CredentialChoice
      v-if="issued?.credentials.length"
      v-model="keep"
      :label="t('issuedEnds')"
      :credentials="issued.credentials"
      shows-holder
    />
    <p v-else-if="issued" class="text-muted">{{ t('issuedNothing') }}</p>
    <ErrorNotice :error />
  </ConfirmDialog>
</template>
