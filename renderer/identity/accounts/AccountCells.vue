<script setup lang="ts">
import {
  CircleCheck,
  CirclePause,
  CirclePlay,
  KeySquare,
  Link,
  ListX,
  Pencil,
  ScrollText,
  Trash2,
} from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import { personName } from '#renderer/platform/person-name.ts';
import { formatDate } from '#renderer/ui/format.ts';
import MenuButton from '#renderer/ui/MenuButton.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import type { Account } from '#shared/identity/accounts/schemas.ts';
import { api } from '../api.ts';
import { useViewer } from '../viewer.ts';
import { t } from './words.ts';

const { row } = defineProps<{ row: Account }>();
const emit = defineEmits<{
  choose: [action: 'edit' | 'tokens' | 'reset' | 'issued' | 'disable' | 'delete'];
}>();

const [router, viewer] = [useRouter(), useViewer()];
const isMe = computed(() => row.id === viewer.account?.id);
const isActive = computed(() => row.status === 'active');
const enable = useQuickAction(() =>
  api.accounts.update({ id: row.id, body: { status: 'active' } }),
);

const entries = computed(() => [
  (isMe.value || !row.isDefault) && {
    label: t('edit'),
    icon: Pencil,
    run: () => emit('choose', 'edit'),
  },
  (isMe.value || !row.isDefault) && {
    label: t('showTokens'),
    icon: KeySquare,
    run: () => emit('choose', 'tokens'),
  },
  !row.isDefault &&
    isActive.value && { label: t('makeResetLink'), icon: Link, run: () => emit('choose', 'reset') },
  !row.isDefault &&
    !isMe.value && { label: t('showIssued'), icon: ListX, run: () => emit('choose', 'issued') },
  {
    label: t('activity'),
    icon: ScrollText,
    run: () =>
      void router.push({ path: '/settings/audit', query: { involving: row.id, name: row.name } }),
  },
  !isActive.value && { label: t('enable'), icon: CirclePlay, run: () => void enable.run() },
  isActive.value &&
    !isMe.value &&
    !row.isDefault && {
      label: t('disable'),
      icon: CirclePause,
      run: () => emit('choose', 'disable'),
      destructive: true,
    },
  !isMe.value &&
    !row.isDefault && {
      label: t('delete'),
      icon: Trash2,
      run: () => emit('choose', 'delete'),
      destructive: true,
    },
]);
</script>

<template>
  <div role="cell" class="flex items-center gap-2">
    <span class="truncate font-medium" :title="personName(row)">{{ personName(row) }}</span>
    <span v-if="isMe" class="chip">{{ t('you') }}</span>
  </div>
  <div role="cell">{{ t(row.isDefault ? 'role.owner' : `role.${row.role}`) }}</div>
  <div role="cell" class="flex items-center gap-2">
    <StatusBadge
      :icon="isActive ? CircleCheck : CirclePause"
      :tone="isActive ? 'success' : 'neutral'"
      >{{ t(`status.${row.status}`) }}</StatusBadge
    >
    <span v-if="!row.hasPassword && !row.isDefault" class="truncate text-xs text-muted">{{
      t('noPassword')
    }}</span>
  </div>
  <div role="cell" class="truncate text-muted">{{ formatDate(row.createdAt) }}</div>
  <div role="cell"><MenuButton :label="t('actionsFor', { name: row.name })" :entries /></div>
</template>
