<script setup lang="ts">
import { Mail } from '@lucide/vue';
import { useQuery } from '@pinia/colada';
import { useQuickAction } from '#renderer/platform/action.ts';
import { loadAll } from '#renderer/platform/pages.ts';
import AppButton from '#renderer/ui/AppButton.vue';
import { formatDate } from '#renderer/ui/format.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { data: invites } = useQuery({
  key: ['accounts', 'invites'],
  query: () => loadAll((query) => api.accounts.invites({ query })),
});
const withdraw = useQuickAction((id: string) => api.accounts.withdrawInvite({ id }));
</script>

<template>
  <section
    v-if="invites?.length"
    class="max-h-1/3 shrink-0 overflow-y-auto border-t bg-panel px-4 py-2"
  >
    <h2 class="mb-1 text-xs font-semibold">{{ t('openInvites') }}</h2>
    <ul>
      <li
        v-for="{ id, name, role, expiresAt } in invites"
        :key="id"
        class="flex h-8 items-center gap-2"
      >
        <Mail class="text-muted" />
        <span class="truncate font-medium">{{ name || t('anyone') }}</span>
        <span class="mr-auto text-muted"
          >{{ t(`role.${role}`) }} · {{ t('until', { date: formatDate(expiresAt) }) }}</span
        >
        <AppButton variant="quiet" @click="withdraw.run(id)">{{ t('withdraw') }}</AppButton>
      </li>
    </ul>
  </section>
</template>
