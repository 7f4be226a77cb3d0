<script setup lang="ts">
import {
  CircleCheck,
  CirclePause,
  CirclePlay,
  ClockAlert,
  Pencil,
  ScrollText,
  Trash2,
} from '@lucide/vue';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { useQuickAction } from '#renderer/platform/action.ts';
import { formatDate, formatNumber } from '#renderer/ui/format.ts';
import MenuButton from '#renderer/ui/MenuButton.vue';
import StatusBadge from '#renderer/ui/StatusBadge.vue';
import TimeAgo from '#renderer/ui/TimeAgo.vue';
import type { PublishKey } from '#shared/identity/keys/routes.ts';
import { api } from '../api.ts';
import { t } from './words.ts';

const { row } = defineProps<{ row: PublishKey }>();
const emit = defineEmits<{ edit: []; remove: []; disabled: [key: PublishKey] }>();

const STATUS_STYLES = {
  active: { icon: CircleCheck, tone: 'success' },
  disabled: { icon: CirclePause, tone: 'neutral' },
  expired: { icon: ClockAlert, tone: 'warning' },
} as const;

const router = useRouter();
const toggle = useQuickAction(async () => {
  const key = await api.keys.update({ id: row.id, body: { enabled: !row.enabled } });
  if (!key.enabled) emit('disabled', key);
});
const entries = computed(() => [
  { label: t('edit'), icon: Pencil, run: () => emit('edit') },
  {
    label: t(row.enabled ? 'disable' : 'enable'),
    icon: row.enabled ? CirclePause : CirclePlay,
    run: () => void toggle.run(),
  },
  {
    label: t('activity'),
    icon: ScrollText,
    run: () =>
      void router.push({ path: '/settings/audit', query: { involving: row.id, name: row.name } }),
  },
  { label: t('remove'), icon: Trash2, run: () => emit('remove'), destructive: true },
]);
</script>

<template>
  <div role="cell">
    <p class="truncate font-medium" :title="row.name">{{ row.name }}</p>
    <p class="truncate text-xs text-muted" :title="row.description">{{ row.description }}</p>
  </div>
  <div role="cell" class="truncate font-mono text-xs text-muted">{{ row.keyPrefix }}…</div>
  <div role="cell" class="flex">
    <StatusBadge v-bind="STATUS_STYLES[row.status]">{{ t(row.status) }}</StatusBadge>
  </div>
  <div role="cell" class="truncate">
    {{ row.expiresAt === null ? t('never') : formatDate(row.expiresAt) }}
  </div>
  <div role="cell">
    <TimeAgo v-if="row.lastUsedAt" :time="row.lastUsedAt" />
    <span v-else class="text-muted">{{ t('neverUsed') }}</span>
    <p class="truncate text-xs text-muted">{{ row.lastUsedIp }}</p>
  </div>
  <div role="cell" class="tabular-nums">{{ formatNumber(row.submissionCount) }}</div>
  <div role="cell" class="tabular-nums">{{ formatNumber(row.pendingCount) }}</div>
  <div role="cell"><MenuButton :label="t('actionsFor', { name: row.name })" :entries /></div>
</template>
